package foothold.engine.simulation;

import foothold.api.Vector2;
import foothold.engine.expression.Schema;
import foothold.engine.input.TickRange;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One take, run again for values all across one tunable's range. */
public record Fan(Lane lane, List<Blade> blades) {
  private static final int VALUES = 7;
  private static final MathContext TWO_DIGITS = new MathContext(2);

  /** The way that the body's middle went under one value. It is broken wherever the player died. */
  public record Blade(String value, List<List<Vector2>> stretches) {
    public static Blade of(String value, List<Row> rows, Schema schema) {
      return new Blade(value, Fan.stretches(rows, schema));
    }
  }

  /** Keeps only some of the ticks. It gives up if its thread is interrupted. */
  public static Fan of(Scene scene, Lane lane, Take take, Tunable<?> tunable, TickRange ticks) {
    List<Blade> blades = new ArrayList<>();
    for (Setting<?> value : values(tunable)) {
      Take changed = new Retuning(List.of(lane), null, 0).set(take, List.of(value));
      List<Row> rows = Replay.rows(scene, lane, changed, ticks.last());
      blades.add(Blade.of(
          value.label(),
          rows.subList(ticks.first(), rows.size()),
          scene.subject().schema()));
    }
    return new Fan(lane, blades);
  }

  /** Whether there are values to try. Text has no range. */
  public static boolean canSweep(Tunable<?> tunable) {
    return !values(tunable).isEmpty();
  }

  private static List<? extends Setting<?>> values(Tunable<?> tunable) {
    if (tunable instanceof Quantity quantity) {
      Range range = quantity.slider();
      return IntStream.range(0, VALUES)
          .mapToDouble(index -> along(range, index / (VALUES - 1.0)))
          .mapToObj(value -> quantity.nearest(
              range.clamp(new BigDecimal(value).round(TWO_DIGITS).doubleValue())))
          .distinct()
          .toList();
    } else if (tunable instanceof Toggle toggle) {
      return List.of(toggle.set(false), toggle.set(true));
    }
    return tunable instanceof Choice<?> choice ? options(choice) : List.of();
  }

  /** Over a range of tenfold or more, even steps would bunch all the paths but one together. */
  private static double along(Range range, double share) {
    return range.low() > 0 && range.high() >= 10 * range.low()
        ? range.low() * StrictMath.pow(range.high() / range.low(), share)
        : range.low() + (range.high() - range.low()) * share;
  }

  private static <T> List<Setting<Choice.Option<T>>> options(Choice<T> choice) {
    return choice.options().stream().map(choice::set).toList();
  }

  private static List<List<Vector2>> stretches(List<Row> rows, Schema schema) {
    List<List<Vector2>> stretches = new ArrayList<>();
    boolean wasAlive = false;
    for (Row row : rows) {
      boolean alive = row.get(schema.slot("player.health")) > 0;
      if (alive && !wasAlive) {
        stretches.add(new ArrayList<>());
      }
      if (alive) {
        double y = row.get(schema.slot("player.y")) - row.get(schema.slot("player.height")) / 2;
        stretches.get(stretches.size() - 1).add(new Vector2(row.get(schema.slot("player.x")), y));
      }
      wasAlive = alive;
    }
    return stretches;
  }
}
