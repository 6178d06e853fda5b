package foothold.app.input;

import foothold.api.Vector2;
import foothold.engine.input.Button;
import java.util.Set;

/** A gamepad, or the lack of one. */
@FunctionalInterface
public interface Pad {
  /** The sticks go from -1 to 1, with y downward. */
  record Reading(Set<Button> held, Vector2 left, Vector2 right) {
    public static final Reading NOTHING = new Reading(Set.of(), Vector2.ZERO, Vector2.ZERO);
  }

  Pad NONE = () -> Reading.NOTHING;

  Reading read();
}
