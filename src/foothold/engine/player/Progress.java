package foothold.engine.player;

import foothold.api.Vector2;
import foothold.engine.save.SaveArchive;
import foothold.engine.tuning.Range;

/** How far the player has got: where a death leads back to, and whether the level is finished. */
public final class Progress {
  private Vector2 restart;
  private double seconds;
  private boolean finished;

  Progress(Vector2 start) {
    restart = start;
  }

  void tick(double dt) {
    seconds += finished ? 0 : dt;
  }

  void keep(SaveArchive archive) {
    restart = archive.point("restart_", restart);
    seconds = archive.number("seconds", seconds, new Range(0, 1e9));
  }

  public void restartAt(Vector2 feet) {
    restart = feet;
  }

  public Vector2 restart() {
    return restart;
  }

  public void finish() {
    finished = true;
  }

  public boolean isFinished() {
    return finished;
  }

  /** The clock stops at the finish. */
  public double seconds() {
    return seconds;
  }
}
