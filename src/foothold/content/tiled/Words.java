package foothold.content.tiled;

import foothold.engine.problem.Spelling;
import java.util.regex.Pattern;

/**
 * A name with its spelling evened out: in lower case, with only its letters and the digit 1, and
 * with doubled letters made single.
 *
 * @param apart with a space between its words, so that "saw" is not found in "isAWall"
 * @param joined with none, so that "one way" and "oneway" are the same
 */
record Words(String apart, String joined) {
  /** Where a new word starts with nothing before it, as in "sawBlade", "NPCSpawn" and "saw1". */
  private static final Pattern NEW_WORD =
      Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?=1)|(?<=1)");

  private static final Pattern GAP = Pattern.compile("[^a-z1]+");
  private static final Pattern DOUBLED = Pattern.compile("(.)\\1++");

  static Words of(String name) {
    String apart = GAP.matcher(Spelling.fold(NEW_WORD.matcher(name).replaceAll(" ")))
        .replaceAll(" ")
        .strip();
    return new Words(single(apart), single(apart.replace(" ", "")));
  }

  private static String single(String letters) {
    return DOUBLED.matcher(letters).replaceAll("$1");
  }

  boolean have(Pattern wanted) {
    return wanted.matcher(apart).find() || wanted.matcher(joined).find();
  }

  Words without(Pattern unwanted) {
    return new Words(
        unwanted.matcher(apart).replaceAll(" "), unwanted.matcher(joined).replaceAll(" "));
  }
}
