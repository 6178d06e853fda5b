package foothold.app.live;

import foothold.app.student.ExerciseCode;
import foothold.engine.input.TickRange;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Records which lines of a student's class ran, by replaying a take with probes in a copy of that class. */
public final class OwnCodeRecorder {
  private OwnCodeRecorder() {}

  /** It gives up if its thread is interrupted. */
  public static Recording record(
      ExerciseCode code, WatchedCode lines, Scene scene, Lane lane, Take take, TickRange ticks) {
    Lane probed = lane.running(List.of(
        code.rewritten(compiled -> Instrumenter.instrument(compiled, lines.file()), Probe.class)));
    Recording recording = new Recording(ticks.first(), ticks.last());
    List<Replay> replay = new ArrayList<>();
    for (int tick = 0; tick <= ticks.last(); tick++) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      Runnable step = tick == 0
          ? () -> replay.add(new Replay(scene, probed, take, Trace.OFF))
          : () -> replay.get(0).step(take, Trace.OFF);
      if (tick < ticks.first()) {
        step.run();
      } else {
        Probe.record(recording, List.of(lines), lane.name(), tick, step);
      }
    }
    return recording;
  }
}
