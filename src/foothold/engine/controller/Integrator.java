package foothold.engine.controller;

import foothold.api.Vector2;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import java.util.List;

/** Turns the velocities before and after a step into the distance that the step covers. */
@FunctionalInterface
public interface Integrator {
  // region integrators
  /** Moves at the old speed, and then adds gravity. Steering still acts at once. */
  Integrator MOVE_FIRST = (before, after, dt) -> new Vector2(after.x(), before.y()).times(dt);

  /** Adds gravity, and then moves at the new speed. */
  Integrator VELOCITY_FIRST = (before, after, dt) -> after.times(dt);

  /** Moves at the average of the two, which follows a parabola exactly. */
  Integrator AVERAGE = (before, after, dt) -> before.plus(after).times(dt / 2);
  // endregion

  Choice<Integrator> CHOICE = new Choice<>(
      "loop.integrator",
      "Integrator",
      "Which velocity the kinematic body moves at during a step.",
      List.of(
          new Option<>("average", "Average of both", AVERAGE),
          new Option<>("velocity_first", "Velocity first", VELOCITY_FIRST),
          new Option<>("move_first", "Move first", MOVE_FIRST)));

  Vector2 distance(Vector2 before, Vector2 after, double dt);
}
