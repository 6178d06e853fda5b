package foothold.engine.player;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Field;
import foothold.engine.move.State;
import foothold.engine.move.jumping.JumpArc;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Phrase;
import foothold.engine.trace.Symbol;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures the latest jump, from its take-off to its landing. */
public final class Flight {
  public static final Overlay RULER = Overlay.inWorld(
          "ruler", "Height of the jump", "How high the latest jump really went, and for how long.")
      .where(Ink.GOOD, Symbol.ARROW, "how high the latest jump went");

  public static final List<Field<Flight>> FIELDS = List.of(
      Field.number(
          "height",
          "How high the latest jump has risen.",
          flight -> flight.takeOff == null ? 0 : flight.takeOff.bottom() - flight.highest.y()),
      Field.number("ticks", "How long it has lasted.", flight -> flight.ticks),
      Field.number("distance", "How far sideways it has gone.", flight -> flight.distance));

  private @Nullable Box takeOff;
  private Vector2 highest = Vector2.ZERO;
  private double speed;
  private double distance;
  private double ticks;
  private boolean inAir;

  /** {@code before} is where the body was as the step began. */
  void step(Player player, Box before, boolean jumped, double dt) {
    Vector2 feet = player.body().feet();
    if (jumped) {
      takeOff = before;
      highest = feet;
      speed = player.velocity().x();
      ticks = 0;
      inAir = true;
    }
    if (inAir && takeOff != null) {
      ticks += dt / TickContext.TICK;
      highest = feet.y() < highest.y() ? feet : highest;
      distance = Math.abs(feet.x() - takeOff.feet().x());
      inAir = jumped || player.state() == State.AIR;
    }
  }

  public void draw(Tuning tuning, Trace trace) {
    if (takeOff == null || !trace.isOn()) {
      return;
    }
    JumpArc.draw(takeOff.middle(), speed, tuning, trace);
    Vector2 peak = highest.minus(new Vector2(0, takeOff.height() / 2));
    trace.draw(
        RULER, new Mark.Arrow(Ink.GOOD, peak.with(Axis.Y, takeOff.middle().y()), peak));
    trace.draw(
        RULER,
        new Mark.Tag(
            Ink.PLAIN,
            peak.minus(new Vector2(0, 0.55)),
            Phrase.of("{} tiles, {} ticks", takeOff.bottom() - highest.y(), Math.round(ticks))));
  }
}
