package foothold.bench;

import foothold.scene.Scene;
import foothold.scene.Take;
import foothold.simulation.Replay;
import foothold.simulation.Row;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What dragging a slider costs: a minute's take, run again from the start with every tick's row kept. */
@State(Scope.Thread)
public class ReplayBench {
  private final Scene scene = Levels.storeys(1, 1, "");
  private final Take take = Levels.take(Levels.MINUTE);

  @Benchmark
  public List<Row> minute() {
    return Replay.rows(scene, scene.lanes().get(0), take, Levels.MINUTE);
  }
}
