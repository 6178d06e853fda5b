package foothold.engine.move.jumping;

import foothold.engine.move.MoveContext;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Unit;
import foothold.technique.jumping.RunUpTable;
import java.util.List;
import java.util.stream.Stream;

/** A different jump for a take-off at or above some running speed. */
public record RunUp(Quantity from, Quantity jump, Quantity rising, Quantity heavy) {
  private static final List<RunUp> SLOWEST_FIRST =
      List.of(named("jog", "Jog", 4), named("sprint", "Sprint", 7));

  public static final List<Tunable<?>> TUNABLES = SLOWEST_FIRST.stream()
      .<Tunable<?>>flatMap(row -> Stream.of(row.from, row.jump, row.rising, row.heavy))
      .toList();

  static RunUpTable.Row at(double speed, MoveContext now) {
    return RunUpTable.pick(
        speed,
        SLOWEST_FIRST.stream()
            .map(row -> new RunUpTable.Row(
                now.get(row.from), now.get(row.jump), now.get(row.rising), now.get(row.heavy)))
            .toList());
  }

  private static RunUp named(String name, String label, double from) {
    String key = "run_up." + name;
    return new RunUp(
        Quantity.of(
            key + "_from",
            label + ": from",
            Unit.SPEED,
            0,
            30,
            from,
            "The speed at take-off from which a jump counts as a " + name + "."),
        Quantity.of(
            key + "_jump",
            label + ": jump speed",
            Unit.FACTOR,
            0.5,
            2,
            1,
            "Multiplies the speed of such a jump."),
        Quantity.of(
            key + "_rising",
            label + ": rising",
            Unit.FACTOR,
            0.5,
            2,
            1,
            "Multiplies its gravity while it rises with jump held."),
        Quantity.of(
            key + "_heavy",
            label + ": otherwise",
            Unit.FACTOR,
            0.5,
            2,
            1,
            "Multiplies its gravity once it falls, or jump is let go."));
  }
}
