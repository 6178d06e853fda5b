package foothold.bench;

import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.trace.Trace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A whole kinematic tick, with the trace off. */
@State(Scope.Thread)
public class TickBench {
  private static final int LOOP = 600;

  @Param({"small", "large", "0", "100", "1000"})
  public String level;

  private final Take[] takes = new Take[LOOP];
  private Replay replay;

  @Setup
  public void build() {
    Scene scene = switch (level) {
      case "small" -> Levels.storeys(1, 1, "");
      case "large" -> Levels.storeys(20, 50, "");
      default -> Levels.crowded(Integer.parseInt(level));
    };
    // Each of these holds one tick's keys for ever, so the run need never start again.
    for (int tick = 0; tick < LOOP; tick++) {
      takes[tick] = scene.take().with(scene.inputs().recording(0, Levels.keys(tick)));
    }
    replay = new Replay(scene, scene.lanes().get(0), scene.take(), Trace.OFF);
  }

  @Benchmark
  public void tick() {
    replay.step(takes[replay.tick() % LOOP], Trace.OFF);
  }
}
