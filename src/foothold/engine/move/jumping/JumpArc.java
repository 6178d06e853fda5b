package foothold.engine.move.jumping;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Phrase;
import foothold.engine.trace.Symbol;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Link;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.technique.jumping.JumpFormulas;
import java.util.List;
import java.util.function.IntFunction;

/** A jump as a designer thinks of it: how high, and how long to get there. */
public final class JumpArc {

  /** The settings that give such a jump. */
  static List<Setting<?>> jumpOf(double height, double time) {
    double speed = JumpFormulas.jumpSpeed(height, time);
    double gravity = JumpFormulas.gravity(height, time);
    return List.of(Jump.SPEED.nearest(speed), Fall.GRAVITY.nearest(gravity));
  }

  private static final List<Tunable<?>> SOURCES = List.of(Jump.SPEED, Fall.GRAVITY);

  public static final Quantity HEIGHT = Quantity.linked(
      "jump.height",
      "Jump height",
      Unit.SIZE,
      new Range(0.5, 8),
      "Sets jump speed and gravity, and keeps the time to the apex.",
      new Link<>(
          SOURCES, JumpArc::heightUnder, (tuning, height) -> jumpOf(height, timeUnder(tuning))));
  public static final Quantity TIME = Quantity.linked(
      "jump.apex_time",
      "Time to apex",
      Unit.SECONDS,
      new Range(0.15, 1),
      "Sets jump speed and gravity, and keeps the height.",
      new Link<>(SOURCES, JumpArc::timeUnder, (tuning, time) -> jumpOf(heightUnder(tuning), time)));
  public static final Overlay OVERLAY = Overlay.inWorld(
          "arc",
          "Arc",
          "The parabola that jump speed and gravity give, from the last take-off. Its apex can be dragged.")
      .where(Ink.PLAIN, Symbol.LINE, "the arc that the formula gives")
      .where(Ink.FAINT, Symbol.LINE, "its height")
      .where(Ink.BAD, Symbol.HANDLE, "its top, which can be dragged");

  private static final int PIECES = 32;

  /** Below this running speed, the apex is too near the take-off for its place to say a time. */
  private static final double STANDING = 1;

  private JumpArc() {}

  private static double heightUnder(Tuning tuning) {
    return Unit.SIZE
        .limit()
        .clamp(JumpFormulas.height(tuning.get(Jump.SPEED), gravityUnder(tuning)));
  }

  private static double timeUnder(Tuning tuning) {
    return Unit.SECONDS
        .limit()
        .clamp(JumpFormulas.timeToApex(tuning.get(Jump.SPEED), gravityUnder(tuning)));
  }

  /** With no gravity there is no apex, so the least is taken to be a little. */
  private static double gravityUnder(Tuning tuning) {
    return Math.max(0.01, tuning.get(Fall.GRAVITY));
  }

  /** {@code from} is the body's middle as it took off, running at {@code speed}. */
  public static void draw(Vector2 from, double speed, Tuning tuning, Trace trace) {
    double height = heightUnder(tuning);
    double time = timeUnder(tuning);
    Vector2 apex = from.plus(new Vector2(speed * time, -height));
    IntFunction<Vector2> point = piece -> {
      double side = 2.0 * piece / PIECES - 1;
      return apex.plus(new Vector2(speed * time * side, height * side * side));
    };
    for (int piece = 0; piece < PIECES; piece++) {
      trace.draw(OVERLAY, new Mark.Line(Ink.PLAIN, point.apply(piece), point.apply(piece + 1)));
    }
    trace.draw(OVERLAY, new Mark.Line(Ink.FAINT, apex, apex.with(Axis.Y, from.y())));
    trace.draw(
        OVERLAY,
        new Mark.Tag(
            Ink.PLAIN,
            apex.minus(new Vector2(0, 0.55)),
            Phrase.of("{} tiles in {} s", height, time)));
    trace.draw(
        OVERLAY,
        new Mark.Handle(
            Ink.BAD,
            apex,
            to -> jumpOf(
                HEIGHT.slider().clamp(Math.rint((from.y() - to.y()) * 20) / 20),
                Math.abs(speed) < STANDING
                    ? time
                    : TIME.slider().clamp(Math.rint((to.x() - from.x()) / speed * 100) / 100))));
  }
}
