package foothold.engine.move.jumping;

import foothold.api.Axis;
import foothold.engine.controller.Intent;
import java.util.EnumMap;
import java.util.Map;

/** Speeds that a spring has asked for. They begin on the next tick, as a jump does, so every controller gives the same height. */
public final class Launch {
  private final Map<Axis, Double> speeds = new EnumMap<>(Axis.class);

  public void ask(Axis axis, double speed) {
    speeds.put(axis, speed);
  }

  public boolean isDue() {
    return !speeds.isEmpty();
  }

  /** While it is, a jump would only replace it. */
  public boolean isVertical() {
    return speeds.containsKey(Axis.Y);
  }

  public void step(Intent intent) {
    if (isDue()) {
      speeds.forEach(intent::launch);
      if (speeds.containsKey(Axis.X)) {
        intent.drive(Axis.X, 0, 0); // or braking would start taking it back on this very tick
      }
      speeds.clear();
    }
  }
}
