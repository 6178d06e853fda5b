package foothold.engine.diagram;

import foothold.api.Box;
import foothold.api.RopeSwing;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Field;
import foothold.engine.move.grapple.Swinging;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.technique.rope.SlackRope;
import java.util.List;

/** One long tick on a taut rope. There is no gravity, so any change of speed is an error. */
public final class RopeDiagram implements Diagram {
  private static final Quantity TICKS = Quantity.of(
      "rope.ticks",
      "Length of the step",
      Unit.TICKS,
      1,
      30,
      20,
      "How many ticks are taken in one step, to make its error easy to see.");
  private static final SourceRef ACROSS = SourceRef.in(SlackRope.class, "tangent");
  private static final Box VIEW = new Box(-1.5, -0.8, 6.5, 5.4);
  private static final double LENGTH = 4;
  private static final RopeSwing.Bob START =
      new RopeSwing.Bob(new Vector2(0, LENGTH), new Vector2(10, 0));

  /** A velocity is drawn as the way that it would go in this many seconds. */
  private static final double ARROW_SECONDS = 0.2;

  @Override
  public String name() {
    return "rope";
  }

  @Override
  public Box view() {
    return VIEW;
  }

  @Override
  public List<Tunable<?>> tunables() {
    return List.of(TICKS, Swinging.SWING);
  }

  @Override
  public List<Field<Tuning>> fields() {
    return List.of(Field.number(
        "speed",
        "The speed after the step. It was 10.",
        tuning -> after(tuning).velocity().length()));
  }

  @Override
  public void draw(Tuning tuning, Trace trace) {
    Sketch sketch = new Sketch(trace);
    for (int degrees = -20; degrees < 100; degrees += 2) {
      sketch.add(new Mark.Line(Ink.FAINT, onCircle(degrees), onCircle(degrees + 2)));
    }
    Vector2 free = START.at().plus(START.velocity().times(seconds(tuning)));
    RopeSwing.Bob after = after(tuning);
    sketch.add(new Mark.Line(Ink.FAINT, Vector2.ZERO, START.at()));
    sketch.add(new Mark.Line(Ink.OBSTACLE, Vector2.ZERO, after.at()));
    sketch.add(new Mark.Spot(Ink.OBSTACLE, Vector2.ZERO));
    sketch.add(new Mark.Arrow(Ink.SUBJECT, START.at(), free));
    sketch.add(new Mark.Arrow(Ink.BAD, free, after.at()));
    sketch.add(new Mark.Arrow(
        Ink.FAINT, after.at(), after.at().plus(START.velocity().times(ARROW_SECONDS))));
    Vector2 tip = after.at().plus(after.velocity().times(ARROW_SECONDS));
    sketch.add(new Mark.Arrow(Ink.GOOD, after.at(), tip));
    sketch.add(new Mark.Spot(Ink.SUBJECT, after.at()));
    sketch.caption(Ink.SUBJECT, START.at().plus(new Vector2(1.2, 0.5)), "a straight step, at 10");
    sketch.caption(
        Ink.GOOD, tip.plus(new Vector2(0.6, -0.4)), "speed {}", after.velocity().length());
    sketch.caption(Ink.PLAIN, new Vector2(3.5, -0.3), tuning.get(Swinging.SWING).label());
    trace.because(
        ACROSS, "back on the circle, with a speed of {}", after.velocity().length());
  }

  private static Vector2 onCircle(int degrees) {
    return START.at().turned(StrictMath.toRadians(-degrees));
  }

  private static double seconds(Tuning tuning) {
    return tuning.ticks(TICKS) * TickContext.TICK;
  }

  private static RopeSwing.Bob after(Tuning tuning) {
    return tuning.chosen(Swinging.SWING).next(START, LENGTH, Vector2.ZERO, seconds(tuning));
  }
}
