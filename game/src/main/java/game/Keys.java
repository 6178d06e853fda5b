package game;

import foothold.api.Move;
import java.util.EnumSet;
import java.util.Set;

/** The keys that are down, and those that were down on the tick before. */
public class Keys {
  private final Set<Move.Key> down = EnumSet.noneOf(Move.Key.class);
  private final Set<Move.Key> before = EnumSet.noneOf(Move.Key.class);

  /** A tap that falls between two ticks still counts for one. */
  private final Set<Move.Key> tapped = EnumSet.noneOf(Move.Key.class);

  public void press(Move.Key key) {
    down.add(key);
    tapped.add(key);
  }

  public void release(Move.Key key) {
    down.remove(key);
  }

  void releaseAll() {
    down.clear();
  }

  void endTick() {
    before.clear();
    before.addAll(down);
    before.addAll(tapped);
    tapped.clear();
  }

  boolean isHeld(Move.Key key) {
    return down.contains(key) || tapped.contains(key);
  }

  /** True only on the tick that the key goes down. */
  boolean wasPressed(Move.Key key) {
    return isHeld(key) && !before.contains(key);
  }

  /** -1 for left, 1 for right, and 0 for neither or both. */
  int sideways() {
    return (isHeld(Move.Key.RIGHT) ? 1 : 0) - (isHeld(Move.Key.LEFT) ? 1 : 0);
  }

  /** -1 for up, 1 for down, and 0 for neither or both. */
  int vertical() {
    return (isHeld(Move.Key.DOWN) ? 1 : 0) - (isHeld(Move.Key.UP) ? 1 : 0);
  }
}
