package foothold.content.files;

import foothold.engine.expression.Field;
import foothold.engine.expression.Schema;
import foothold.engine.problem.Decimals;
import foothold.engine.simulation.Measure;
import foothold.engine.simulation.Row;
import foothold.engine.simulation.Scorecard;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables for a spreadsheet. */
public final class Csv {
  private static final Pattern STARTS_A_FORMULA =
      Pattern.compile("[\\s\\p{Z}\\p{C}]*+[=+\\-@＝＋－＠]|[\\t\\r]");

  private Csv() {}

  /** Somebody's words as a cell. A spreadsheet would run some as a formula, so those get an apostrophe. */
  public static String text(String words) {
    // Where the list separator is a semicolon, a cell can also start after one of those.
    String inert = Stream.of(words.split(";", -1))
        .map(part -> STARTS_A_FORMULA.matcher(part).lookingAt() ? "'" + part : part)
        .collect(Collectors.joining(";"))
        .replaceAll("\\p{Cc}", " ");
    return inert.matches("[^,\";]*") ? inert : "\"" + inert.replace("\"", "\"\"") + "\"";
  }

  /** Excel takes a file for UTF-8 only if it starts with a byte-order mark, so one that needs it gets it. */
  public static byte[] forSpreadsheet(Stream<String> lines) {
    String text = lines.collect(Collectors.joining("\n", "", "\n"));
    return (text.chars().allMatch(letter -> letter < 128) ? text : "\uFEFF" + text)
        .getBytes(StandardCharsets.UTF_8);
  }

  /** A heading, and a line for each tick. No name or value here can need escaping. */
  public static Stream<String> trace(Schema schema, List<Row> rows) {
    List<Field<?>> fields = schema.fields();
    return Stream.concat(
        Stream.of(fields.stream().map(Field::name).collect(Collectors.joining(","))),
        rows.stream()
            .map(row -> IntStream.range(0, fields.size())
                .mapToObj(slot -> fields.get(slot).text(row.get(slot)))
                .collect(Collectors.joining(","))));
  }

  /** A heading, and a line for each named card. What never happened is left empty. */
  public static Stream<String> scorecard(Map<String, Scorecard> cards) {
    return Stream.concat(
        Stream.of("lane,controller,"
            + Stream.of(Measure.values()).map(Measure::key).collect(Collectors.joining(","))),
        cards.entrySet().stream()
            .map(card ->
                text(card.getKey()) + "," + text(card.getValue().controller().name()) + ","
                    + Stream.of(Measure.values())
                        .map(card.getValue()::get)
                        .map(value -> value.isNaN() ? "" : Decimals.text(value, 4))
                        .collect(Collectors.joining(","))));
  }
}
