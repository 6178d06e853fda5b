package foothold.engine.save.pitfall;

import java.util.function.Predicate;

/** Where the player is, which looks like all that there is to a platformer. */
public final class OnlyThePosition implements Predicate<String> {
  // region position
  @Override
  public boolean test(String name) {
    return name.equals("player.x") || name.equals("player.y");
  }
  // endregion
}
