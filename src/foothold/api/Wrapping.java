package foothold.api;

import java.util.List;

/** Keeps a rope's bends up to date as its loose end goes from one place to another. */
public interface Wrapping {
  /**
   * A point that the rope is held at. The first is the hook.
   *
   * @param turn 1 if the rope goes clockwise round it, -1 if the other way, and 0 for the hook
   */
  record Bend(Vector2 at, int turn) {}

  /** Adds to or removes from {@code bends}. {@code level} holds the solids that can catch a rope. */
  void follow(List<Bend> bends, Vector2 from, Vector2 to, Solids level);
}
