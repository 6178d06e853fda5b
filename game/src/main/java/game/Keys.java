package game;

import foothold.api.Move.Key;
import java.util.EnumSet;
import java.util.Set;

/** The keys that are down, and those that were down on the tick before. */
public class Keys {
  private final Set<Key> down = EnumSet.noneOf(Key.class);
  private final Set<Key> before = EnumSet.noneOf(Key.class);

  /** A tap that falls between two ticks still counts for one. */
  private final Set<Key> tapped = EnumSet.noneOf(Key.class);

  public void press(Key key) {
    down.add(key);
    tapped.add(key);
  }

  public void release(Key key) {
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

  boolean isHeld(Key key) {
    return down.contains(key) || tapped.contains(key);
  }

  /** True only on the tick that the key goes down. */
  boolean wasPressed(Key key) {
    return isHeld(key) && !before.contains(key);
  }

  /** -1 for left, 1 for right, and 0 for neither or both. */
  int sideways() {
    return (isHeld(Key.RIGHT) ? 1 : 0) - (isHeld(Key.LEFT) ? 1 : 0);
  }

  /** -1 for up, 1 for down, and 0 for neither or both. */
  int vertical() {
    return (isHeld(Key.DOWN) ? 1 : 0) - (isHeld(Key.UP) ? 1 : 0);
  }
}
