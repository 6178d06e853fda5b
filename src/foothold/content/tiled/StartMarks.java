package foothold.content.tiled;

import foothold.engine.problem.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses among the marks that could be the start. */
final class StartMarks {
  private static final Pattern PLAYER = Pattern.compile("player|hero");
  private static final Pattern START = Pattern.compile("\\bstart|start\\b");
  private static final Pattern SPAWN = Pattern.compile("spawn");
  private static final Pattern SOMETHING_ELSE = Pattern.compile(
      "item|potion|power ?up|weapon|bulet|health|camera|npc|\\b(lot|amo|key|bos|mob|heart|crate)s?\\b");

  /** Words that add nothing to "spawn", and those that a clue's sign starts with. */
  private static final Pattern FILLER =
      Pattern.compile("spawn|point|position|location|marker|default|main|level|entity|object|1"
          + "|type|clas|name|property|true");

  private StartMarks() {}

  /** Whether it says that something appears here, and not what. */
  static boolean isOnlyASpawn(Clue clue) {
    Words words = Words.of(clue.sign());
    return clue.role() == Role.START && !words.have(PLAYER) && !words.have(START);
  }

  /** The marks that are passed over become ignored. {@code named} has the user's choices, the latest last. */
  static Optional<Piece> choose(Readings readings, List<String> named, Set<String> warnings) {
    List<Reading> marks = readings.where(reading -> reading.role() == Role.START);
    Optional<Reading> best = marks.stream()
        .filter(mark -> mark.verdict().isChosen() || likelihood(mark.batch()) > 0)
        .max(Comparator.<Reading, Boolean>comparing(mark -> mark.verdict().isChosen())
            .thenComparingInt(mark -> lateness(mark, named))
            .thenComparingInt(mark -> likelihood(mark.batch()))
            // The first player comes before "player 2".
            .thenComparing(mark -> !mark.batch().marks().name().matches(".*[2-9].*")));
    readings.change(
        marks.stream()
            .filter(
                mark -> best.filter(taken -> taken.name().equals(mark.name())).isEmpty())
            .toList(),
        Verdict.lost(
            Loss.START,
            best.isPresent() ? "another mark is the start" : "it seems to spawn something else"));
    best.ifPresent(taken -> warnIfUnsure(taken, marks, warnings));
    return best.map(taken -> taken.batch().first());
  }

  private static int lateness(Reading mark, List<String> named) {
    return named.stream().map(Spelling::fold).toList().lastIndexOf(Spelling.fold(mark.name()));
  }

  private static void warnIfUnsure(Reading taken, List<Reading> marks, Set<String> warnings) {
    boolean chosen = taken.verdict().isChosen();
    int rivals = marks.stream()
        .filter(mark -> !chosen || mark.name().equals(taken.name()))
        .mapToInt(mark -> mark.batch().count())
        .sum();
    if (rivals > 1) {
      warnings.add(
          rivals + " marks could be the start, and the player starts at the likeliest, which is '"
              + taken.name() + "'");
    } else if (!chosen && likelihood(taken.batch()) == 1) {
      warnings.add("the player starts at '" + taken.name()
          + "', though its name suggests that it marks something else");
    }
  }

  /** From 0, for a spawner of other things, up to a mark that says both who and what. */
  private static int likelihood(Batch mark) {
    Words words = Words.of(
        mark.own().map(Clue::sign).orElse("") + " " + mark.marks().words().apart());
    Words layer = Words.of(mark.layer().name());
    if (words.have(SOMETHING_ELSE)
        || (layer.have(SOMETHING_ELSE)
            && mark.layer().suggests(Role.START)
            && !words.have(PLAYER))) {
      return 0;
    } else if (words.have(PLAYER)) {
      return words.have(START) || words.have(SPAWN) ? 6 : 5;
    } else if (words.have(START)) {
      return 4;
    } else if (!words.without(FILLER).apart().isBlank()) {
      return 1;
    }
    return mark.own().isPresent() ? 3 : 2;
  }
}
