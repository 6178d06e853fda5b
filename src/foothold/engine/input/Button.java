package foothold.engine.input;

import java.util.Locale;

/** Everything a player can press. */
public enum Button {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  JUMP,
  DASH,
  GRAPPLE,
  USE;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
