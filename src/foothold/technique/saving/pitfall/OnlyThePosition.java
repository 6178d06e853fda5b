package foothold.technique.saving.pitfall;

import java.util.function.Predicate;

/** Saves where the player is, which looks like all that there is to save. */
public class OnlyThePosition implements Predicate<String> {
  // region position
  /** Whether a value with this name, such as "door1.state", is saved. */
  @Override
  public boolean test(String name) {
    return name.equals("player.x") || name.equals("player.y");
  }
  // endregion
}
