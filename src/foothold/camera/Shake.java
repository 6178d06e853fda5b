package foothold.camera;

import foothold.body.Step;
import foothold.event.News;
import foothold.geometry.Vec;
import foothold.trace.Ink;
import foothold.trace.Mark;
import foothold.trace.Overlay;
import foothold.trace.SourceRef;
import foothold.trace.Trace;
import foothold.tuning.Quantity;
import foothold.tuning.Unit;
import java.util.List;

/** Shake by trauma: blows add up, the total drains away, and the picture trembles by its square. */
public final class Shake {
  public static final Quantity SIZE = Quantity.of(
      "camera.shake", "Shake", Unit.LENGTH, 0, 2, 0.5, "How far the picture moves at full trauma.");
  public static final Quantity RECOVERY = Quantity.of(
      "camera.recovery",
      "Trauma recovery",
      Unit.RATE,
      0.2,
      5,
      1.5,
      "How much trauma drains away each second.");

  public static final Overlay METER =
      Overlay.inWorld("trauma", "Trauma", "The camera's trauma, and its square.");

  private static final SourceRef SHAKE = SourceRef.in(Shake.class, "shake");

  private double trauma;
  private double seconds;
  private Vec offset = Vec.ZERO;

  // region shake
  void step(Step step) {
    trauma = Math.max(0, trauma - step.get(RECOVERY) * step.dt());
    for (News.Jolt jolt : step.news().all(News.Jolt.class)) {
      trauma = Math.min(1, trauma + jolt.trauma());
      step.trace().aside(METER, SHAKE, "a blow of {} brings trauma to {}", jolt.trauma(), trauma);
    }
    seconds += step.dt();
    // Squaring keeps small knocks subtle, and lets big ones stand out.
    offset = trauma == 0
        ? Vec.ZERO
        : new Vec(tremble(seconds), tremble(seconds + 100)).times(trauma * trauma * step.get(SIZE));
    draw(step.trace());
  }

  /** Two waves that never line up look random, but are smooth and can be replayed. */
  private static double tremble(double time) {
    return 0.6 * StrictMath.sin(61 * time) + 0.4 * StrictMath.sin(103 * time);
  }
  // endregion

  private void draw(Trace trace) {
    if (trace.isOn()) {
      trace.draw(
          METER,
          new Mark.Table(
              Ink.PLAIN, List.of(row("trauma", trauma), row("squared", trauma * trauma))));
    }
  }

  private static List<Mark.Cell> row(String name, double value) {
    return List.of(
        Mark.Cell.of(Ink.PLAIN, name),
        Mark.Cell.of(value > 0 ? Ink.ACCENT : Ink.PLAIN, Math.rint(100 * value) / 100));
  }

  double trauma() {
    return trauma;
  }

  Vec offset() {
    return offset;
  }
}
