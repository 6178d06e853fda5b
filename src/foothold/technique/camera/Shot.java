package foothold.technique.camera;

import foothold.api.Vector2;
import java.util.function.IntFunction;

/** A camera on the stack. Its weight rises to 1, holds, and falls back to 0. */
public class Shot {
  /** How many ticks the weight takes to rise, stays at 1, and takes to fall. */
  public record Timing(int in, int hold, int out) {}

  private final String name;
  private final IntFunction<Vector2> place;
  private final Timing timing;
  private int age;

  /** place says where it looks, after so many ticks of holding. */
  public Shot(String name, IntFunction<Vector2> place, Timing timing) {
    this.name = name;
    this.place = place;
    this.timing = timing;
  }

  public double weight() {
    double share;
    if (age < timing.in()) {
      share = (double) age / timing.in();
    } else {
      double fading = age - timing.in() - timing.hold();
      share = Math.max(0, Math.min(1, 1 - fading / Math.max(1, timing.out())));
    }
    return share * share * (3 - 2 * share); // eased at both ends
  }

  public Vector2 place() {
    return place.apply(Math.max(0, age - timing.in()));
  }

  public void tick() {
    age++;
  }

  public boolean isOver() {
    return age > timing.in() && weight() == 0;
  }

  public String name() {
    return name;
  }
}
