package foothold.engine.scene;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A prediction to make before the demo plays.
 *
 * @param ask empty if the scene has no question
 * @param choices the options to commit to, if there are any
 * @param correct the index of the right one, if one is right
 * @param hidden what stays out of sight until the demo plays
 */
public record Question(
    String ask, String answer, List<String> choices, OptionalInt correct, Set<Giveaway> hidden) {
  public static final int MOST_CHOICES = 5;
  public static final Question NONE =
      new Question("", "", List.of(), OptionalInt.empty(), Set.of());

  /** Something in the window that might give the answer away. */
  public enum Giveaway {
    /** The lanes' names, roles and controllers. */
    NAMES,
    /** The recorded keys, along the timeline. */
    TIMELINE,
    SLIDERS;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public boolean hasAnswer() {
    return !answer.isEmpty() || correct.isPresent();
  }
}
