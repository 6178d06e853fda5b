package foothold.bench;

import foothold.engine.move.jumping.Jump;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One move of a slider, paused at the end of a minute's take: all of it is run again. */
@State(Scope.Thread)
public class ReplayBench {
  private final Session session = new Session(Levels.storeys(1, 1, ""), Worker.immediate());
  private int moves;

  @Setup
  public void record() {
    session.takeOver();
    while (session.cursor() < Levels.MINUTE) {
      session.tick(Levels.keys(session.cursor()));
    }
    session.setPlaying(false);
  }

  @Benchmark
  public List<LaneHistory> minute() {
    session.tune(List.of(Jump.SPEED.set(17 + 0.1 * (++moves % 10))), null);
    return session.histories();
  }
}
