package foothold.engine.exercise;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.expression.Type;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.simulation.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Says how a run went wrong, in words that need no knowledge of the scene's fields. */
final class Wording {
  private static final Map<String, String> NOUNS = Map.ofEntries(
      Map.entry("player.x", "your player's x"),
      Map.entry("player.y", "your player's y"),
      Map.entry("player.vx", "your player's speed to the right"),
      Map.entry("player.vy", "your player's downward speed"),
      Map.entry("player.jumps", "the number of jumps so far"),
      Map.entry("player.state", "your player's state"),
      Map.entry("player.health", "your player's health"),
      Map.entry("player.overlap", "the depth of your player inside a solid"),
      Map.entry("hook.energy", "the swing's energy"),
      Map.entry("loop.steps", "the number of steps so far"),
      Map.entry("loop.drawn_x", "the x at which your player is drawn"),
      Map.entry("animation.frame", "the frame of the animation"),
      Map.entry("animation.clip", "the clip that was playing"),
      Map.entry("churn.wrong", "the number of mistakes"),
      Map.entry("churn.made", "the number of objects made"),
      Map.entry("churn.peak", "the most particles alive at once"),
      Map.entry("churn.moves", "the number of moves"),
      Map.entry("churn.deaths", "the number of deaths"));

  private Wording() {}

  /** Both lists begin on the first tick that differs. */
  static String difference(Formula field, List<Row> yourRun, List<Row> rightRun) {
    Row yours = yourRun.get(0);
    Row right = rightRun.get(0);
    double by = field.number(yours) - field.number(right);
    String name = Spelling.fold(field.text());
    String subject = name.startsWith("camera.") ? "your camera" : "your player";
    String distance = " was " + number(Math.abs(by)) + " tiles too ";
    return switch (name) {
      case "player.x", "camera.x" ->
        subject + distance + (by < 0 ? "far left" : "far right") + growth(field, yourRun, rightRun);
      case "player.y", "camera.y" ->
        subject + distance + (by < 0 ? "high" : "low") + growth(field, yourRun, rightRun);
      case "player.grounded" ->
        by < 0
            ? "your player did not count as being on the ground, and should have"
            : "your player counted as being on the ground, and should not have";
      default ->
        noun(name) + " was " + value(field, yours) + ", and should have been "
            + value(field, right);
    };
  }

  /** A large mistake often begins with a gap so small that it looks like rounding. */
  private static String growth(Formula field, List<Row> yours, List<Row> right) {
    double[] gaps = IntStream.range(0, right.size())
        .mapToDouble(
            tick -> Math.abs(field.number(yours.get(tick)) - field.number(right.get(tick))))
        .toArray();
    double widest = DoubleStream.of(gaps).max().orElseThrow();
    return gaps[0] < 0.1 && widest > 2 * gaps[0]
        ? ", and that grew to " + number(widest) + " tiles"
        : "";
  }

  /** The values that an expectation read. */
  static String values(Formula expected, Row row, Schema schema) {
    String said = expected.slotsRead().stream()
        .map(slot -> schema.fields().get(slot).name())
        .map(name ->
            noun(name) + " was " + value(Formula.ofAnyType(name, Place.of(name), schema), row))
        .collect(Collectors.joining(", and "));
    return said.isEmpty() ? "a check failed" : said;
  }

  private static String noun(String field) {
    return NOUNS.getOrDefault(field, field);
  }

  private static String value(Formula field, Row row) {
    return field.type() == Type.NUMBER ? number(field.number(row)) : field.describe(row);
  }

  private static String number(double value) {
    return Decimals.text(value, Math.abs(value) < 0.1 ? 4 : 2);
  }
}
