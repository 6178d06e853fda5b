package foothold.engine.camera;

import foothold.api.Vector2;
import foothold.engine.util.Numbers;
import java.util.function.IntFunction;

/** A camera on the stack. Its weight rises to 1, holds, and falls back to 0. */
final class Shot {
  private final String name;
  private final IntFunction<Vector2> place;
  private final int fadeIn;
  private final int hold;
  private final int fadeOut;
  private int age;

  /** {@code place} says where it looks after so many ticks of holding. */
  Shot(String name, IntFunction<Vector2> place, int fadeIn, int hold, int fadeOut) {
    this.name = name;
    this.place = place;
    this.fadeIn = fadeIn;
    this.hold = hold;
    this.fadeOut = fadeOut;
  }

  double weight() {
    double share = age < fadeIn
        ? (double) age / fadeIn
        : Numbers.clamp(1 - (double) (age - fadeIn - hold) / Math.max(1, fadeOut), 0, 1);
    return share * share * (3 - 2 * share); // eased at both ends
  }

  Vector2 place() {
    return place.apply(Math.max(0, age - fadeIn));
  }

  void grow() {
    age++;
  }

  boolean isOver() {
    return age > fadeIn && weight() == 0;
  }

  String name() {
    return name;
  }
}
