package foothold.engine.simulation;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.input.Input;
import foothold.engine.problem.Place;
import foothold.engine.save.Save;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Subject;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.OwnTechnique;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A lane that runs a student's classes. If one fails, the lane stands still as it was on the tick before. */
final class OwnSimulation implements Simulation {
  /** Twice the fastest speed that a tunable allows. */
  private static final double FASTEST = 2000;

  private final Lane lane;
  private final Console console;
  private final List<OwnTechnique.Use> uses = new ArrayList<>();

  /** Null once a class has failed, so that whatever memory it holds is freed. */
  private @Nullable Simulation running;

  private @Nullable Tuning given;
  private Tuning plugged = Tuning.STANDARD;
  private Row row;
  private Frame frame;
  private int tick;

  OwnSimulation(Subject subject, Lane lane, TickContext start, Console console) {
    this.lane = lane;
    this.console = console;
    // This is what is shown if a class fails before the first tick.
    Simulation builtIn = Simulation.of(
        subject, lane.controller(), new TickContext(start.dt(), start.tuning(), Trace.OFF));
    row = builtIn.row();
    frame = builtIn.frame();
    attempt(() -> {
      lane.own().forEach(own -> uses.add(own.start(text -> console.print(tick, text))));
      return Simulation.of(subject, lane.controller(), plug(start));
    });
  }

  @Override
  public void step(Input input, TickContext context) {
    tick++;
    Simulation simulation = running;
    if (simulation != null) {
      attempt(() -> {
        uses.forEach(OwnTechnique.Use::beginTick);
        simulation.step(input, plug(context));
        return simulation;
      });
    }
  }

  /** The student's classes overrule the scene and the sliders. */
  private TickContext plug(TickContext context) {
    if (!context.tuning().equals(given)) {
      given = context.tuning();
      plugged =
          given.with(uses.stream().<Setting<?>>map(OwnTechnique.Use::setting).toList());
    }
    return new TickContext(context.dt(), plugged, context.trace());
  }

  /** Reading a row or a frame can call the student's code too, so both are taken here. */
  private void attempt(Supplier<Simulation> play) {
    try {
      Simulation simulation = play.get();
      if (simulation instanceof LevelSimulation level
          && !(level.player().velocity().length() <= FASTEST)) {
        throw new OwnTechnique.Failure(
            lane.own().get(0).place(), "made the player go faster than 2000 tiles a second");
      }
      Row next = simulation.row();
      frame = simulation.frame();
      row = next;
      running = simulation;
    } catch (OwnTechnique.Failure failure) {
      stop(failure.place(), String.valueOf(failure.getMessage()));
    } catch (RuntimeException unusable) {
      stop(
          lane.own().get(0).place(),
          "gave the game something that it could not use (" + unusable + ")");
    }
  }

  private void stop(Place place, String what) {
    console.stop(new Console.Stop(tick, place, what));
    running = null;
    uses.clear();
    plugged = Tuning.STANDARD;
    frame = new Frame(
        frame.pose(),
        frame.props(),
        frame.passThrough(),
        frame.view(),
        Vector2.ZERO,
        List.of(),
        frame.trace());
  }

  @Override
  public Row row() {
    return row;
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public Save save() {
    return running == null ? Save.NOTHING : running.save();
  }
}
