package foothold.engine.exercise;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Type;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Checker;
import foothold.engine.simulation.Console;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.OwnTechnique;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Marks a student's class by what it does in an exercise's scenes, and never by how it is written. */
public final class Marker {
  private Marker() {}

  /** A verdict for each check. It gives up if its thread is interrupted. */
  public static List<Verdict> mark(Exercise exercise, OwnTechnique own) {
    return exercise.checks().stream().map(check -> mark(check, own)).toList();
  }

  /** The first check that fails, without running the rest. */
  public static Optional<Verdict> firstFailure(Exercise exercise, OwnTechnique own) {
    return exercise.checks().stream()
        .map(check -> mark(check, own))
        .filter(verdict -> !verdict.passed())
        .findFirst();
  }

  private static Verdict mark(Check check, OwnTechnique own) {
    Scene scene = check.scene();
    Replay replay = new Replay(scene, check.lane().running(List.of(own)), scene.take(), Trace.OFF);
    List<Row> rows = replay.playTo(scene.take(), scene.ticks());
    Optional<Console.Stop> stop = replay.console().stop();
    if (stop.isPresent()) {
      return new Verdict(
          check,
          stop.get().tick(),
          stop.get().sentence(),
          Optional.of(stop.get().place()));
    }
    return Stream.concat(firstDifference(check, rows).stream(), unmetExpectations(check, rows))
        .min(Comparator.comparingInt(Verdict::tick))
        .orElse(new Verdict(check, 0, "", Optional.empty()));
  }

  private static Optional<Verdict> firstDifference(Check check, List<Row> rows) {
    Scene scene = check.scene();
    List<Row> right = check.matched().isEmpty()
        ? List.of()
        : Replay.rows(scene, check.lane(), scene.take(), scene.ticks());
    for (int tick = 0; tick < right.size(); tick++) {
      for (Formula field : check.matched()) {
        double allowed = field.type() == Type.NUMBER ? check.within() : 0;
        if (!(Math.abs(field.number(rows.get(tick)) - field.number(right.get(tick))) <= allowed)) {
          return Optional.of(failure(
              check,
              tick,
              Wording.difference(
                  field, rows.subList(tick, right.size()), right.subList(tick, right.size())),
              check.why()));
        }
      }
    }
    return Optional.empty();
  }

  private static Stream<Verdict> unmetExpectations(Check check, List<Row> rows) {
    return check.expectations().stream()
        .flatMap(expected -> Checker.firstBadTick(expected, rows).stream()
            .mapToObj(tick -> failure(
                check,
                tick,
                Wording.values(
                    expected.formula(), rows.get(tick), check.scene().subject().schema()),
                expected.why())));
  }

  private static Verdict failure(Check check, int tick, String what, String why) {
    String when = check.scene().ticks() == 0 ? "At the end" : "On tick " + tick;
    return new Verdict(check, tick, (when + ", " + what + ". " + why).strip(), Optional.empty());
  }
}
