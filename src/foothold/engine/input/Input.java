package foothold.engine.input;

import foothold.api.Vector2;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * What the player is doing on one tick.
 *
 * @param aim a direction for the hook, or zero
 * @param stick how far an analogue stick is pushed, from -1 to 1 each way, or zero
 */
public record Input(Set<Button> held, Vector2 aim, Vector2 stick) {
  public static final Input NONE = new Input(Set.of(), Vector2.ZERO, Vector2.ZERO);

  public Input {
    Set<Button> ordered = EnumSet.noneOf(Button.class);
    ordered.addAll(held);
    held = Collections.unmodifiableSet(ordered);
  }

  public static Input of(Button... buttons) {
    return new Input(Set.of(buttons), Vector2.ZERO, Vector2.ZERO);
  }

  /** A stick holds the direction buttons too: sideways as soon as it moves, and up or down past halfway. */
  public boolean holds(Button button) {
    return held.contains(button)
        || switch (button) {
          case LEFT -> stick.x() < 0;
          case RIGHT -> stick.x() > 0;
          case UP -> stick.y() < -0.5;
          case DOWN -> stick.y() > 0.5;
          default -> false;
        };
  }

  /** Both at once. Where both aim or steer, {@code other} wins. */
  public Input and(Input other) {
    if (equals(NONE)) {
      return other;
    }
    Set<Button> both = new LinkedHashSet<>(held);
    both.addAll(other.held);
    return new Input(
        both, other.aim.isZero() ? aim : other.aim, other.stick.isZero() ? stick : other.stick);
  }
}
