package foothold.engine.problem;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a mistyped name was probably meant to be. */
public final class Spelling {
  private static final int MOST_LISTED = 16;
  private static final int LONGEST_COMPARED = 64;

  private Spelling() {}

  /** Names are read in any letter case, whatever the computer's language. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** A Mac may store ü as a u and two dots. This makes it one letter, as other systems have it. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  public static String advice(String name, Collection<String> known) {
    if (known.isEmpty()) {
      return "there are none here";
    }
    String typed = fold(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
    String nearest =
        Collections.min(known, Comparator.comparingInt(option -> distance(typed, fold(option))));
    boolean close = distance(typed, fold(nearest)) <= Math.max(1, (typed.length() + 1) / 3);
    if (close || known.size() > MOST_LISTED) {
      return "did you mean '" + nearest + "'?";
    }
    return "did you mean one of " + String.join(", ", known) + "?";
  }

  /** Leaving off the group, as in "gravity" for "fall.gravity", counts as one slip. */
  private static int distance(String typed, String option) {
    String withoutGroup = option.substring(option.indexOf('.') + 1);
    DamerauLevenshteinDistance slips = new DamerauLevenshteinDistance();
    return Math.min(slips.apply(typed, option), 1 + slips.apply(typed, withoutGroup));
  }
}
