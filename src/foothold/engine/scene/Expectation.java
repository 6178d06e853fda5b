package foothold.engine.scene;

import foothold.engine.expression.Formula;
import foothold.engine.input.TickRange;
import foothold.engine.problem.Place;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A claim about what happens in a scene.
 *
 * @param lane the name of the lane it is about, or null for all of them
 */
public record Expectation(
    Place place, @Nullable String lane, TickRange ticks, When when, Formula formula, String why) {
  /** On which of its ticks the formula has to hold. */
  public enum When {
    EVER,
    ALWAYS,
    FINALLY;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
