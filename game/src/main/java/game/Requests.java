package game;

import foothold.api.Axis;
import foothold.api.Move;
import foothold.api.Vector2;
import foothold.api.Wish;
import java.util.OptionalDouble;

/** What the moves ask for on one tick. The controller reads it as a Wish. */
class Requests implements Wish, Move.Speeds {
  /** What is asked for along one axis. */
  static class OnAxis implements Wish.Along {
    OptionalDouble launch = OptionalDouble.empty();
    OptionalDouble target = OptionalDouble.empty();
    double acceleration;
    double pull;

    @Override
    public OptionalDouble launch() {
      return launch;
    }

    @Override
    public OptionalDouble target() {
      return target;
    }

    @Override
    public double acceleration() {
      return acceleration;
    }

    @Override
    public double pull() {
      return pull;
    }
  }

  private final OnAxis x = new OnAxis();
  private final OnAxis y = new OnAxis();

  /** A small move to make before the step, as round a corner. */
  Vector2 shift = Vector2.ZERO;

  /** Works toward a speed, changing by no more than acceleration in a second. */
  void drive(Axis axis, double speed, double acceleration) {
    on(axis).target = OptionalDouble.of(speed);
    on(axis).acceleration = acceleration;
  }

  @Override
  public void launch(Axis axis, double speed) {
    on(axis).launch = OptionalDouble.of(speed);
  }

  @Override
  public void hold(Axis axis, double speed) {
    launch(axis, speed);
    drive(axis, speed, 0);
    on(axis).pull = 0;
  }

  @Override
  public void accelerate(Vector2 pull) {
    x.pull += pull.x();
    y.pull += pull.y();
  }

  private OnAxis on(Axis axis) {
    return axis == Axis.X ? x : y;
  }

  @Override
  public Along x() {
    return x;
  }

  @Override
  public Along y() {
    return y;
  }

  /** The velocity of a moving platform under the feet would go here. */
  @Override
  public Vector2 carry() {
    return Vector2.ZERO;
  }

  /** A knock from an enemy would go here. */
  @Override
  public Vector2 kick() {
    return Vector2.ZERO;
  }
}
