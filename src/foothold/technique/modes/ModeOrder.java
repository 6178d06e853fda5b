package foothold.technique.modes;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Lets only one special move have the player on each tick. */
public final class ModeOrder {
  private ModeOrder() {}

  // region choose
  /**
   * A mode is a move that replaces running and falling while it lasts, such as
   * a dash or a climb. Call this once a tick, with the modes in order of
   * priority. take plays one tick of a mode, if it is under way or can begin,
   * and says whether it did. stop ends one. If none is returned, the player
   * runs, jumps and falls as usual.
   */
  public static <M> Optional<M> choose(
      List<M> modesInOrder, Predicate<? super M> take, Consumer<M> stop) {
    M chosen = null;
    for (M mode : modesInOrder) {
      if (chosen != null) {
        stop.accept(mode); // an earlier one has this tick
      } else if (take.test(mode)) {
        chosen = mode;
      }
    }
    return Optional.ofNullable(chosen);
  }
  // endregion
}
