package foothold.engine.move;

import java.util.Locale;

/** What the player is doing. Scene files may name any of these. */
public enum State {
  GROUND,
  AIR,
  LADDER,
  SWIM,
  WALL,
  LEDGE,
  MANTLE,
  DASH,
  SWING,
  DEAD;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
