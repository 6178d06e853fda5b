package foothold.engine.move.ladder;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.geometry.Box;
import foothold.engine.input.Button;
import foothold.engine.input.Controls;
import foothold.engine.move.Mode;
import foothold.engine.move.MoveContext;
import foothold.engine.move.State;
import foothold.engine.move.ladder.pitfall.CollisionOff;
import foothold.engine.move.ladder.pitfall.FlyOffTop;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.technique.timing.Stopwatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Climbing a ladder or a rope: gravity is off, and up and down drive the body. */
public final class Ladder implements Mode {
  public static final Quantity SPEED = Quantity.of(
      "ladder.speed",
      "Climbing speed",
      Unit.SPEED,
      1,
      12,
      5,
      "How fast the player goes up and down a ladder or rope.");
  public static final Quantity CENTRING = Quantity.of(
      "ladder.centring",
      "Centring",
      Unit.RATE,
      0,
      60,
      15,
      "How quickly a climber slides to the middle. At 60 it takes one tick.");
  public static final Quantity REGRAB_TICKS = Quantity.of(
      "ladder.regrab_ticks",
      "Wait to regrab",
      Unit.TICKS,
      0,
      40,
      14,
      "How long after jumping or stepping off a ladder it cannot be taken again.");
  public static final Choice<LadderTop> TOP = new Choice<>(
      "ladder.top",
      "At the top",
      "How a climb ends at the top of a ladder.",
      List.of(
          new Option<>("stop", "Stop on it", new StopAtTop()),
          new Option<>("fly", "Just let go (pitfall)", new FlyOffTop())));
  public static final Choice<LadderPass> PASS = new Choice<>(
      "ladder.ignores",
      "A climber ignores",
      "What a climber may pass through.",
      List.of(
          new Option<>("landing", "The ladder's top", LadderPass.LANDING),
          new Option<>("everything", "Everything (pitfall)", new CollisionOff())));
  public static final List<Tunable<?>> TUNABLES = List.of(SPEED, CENTRING, REGRAB_TICKS, TOP, PASS);

  public static final Overlay REACH = Overlay.inWorld(
      "reach",
      "Reach",
      "The point that is tested for a ladder, and the middle and top of the one it is in.");
  public static final Overlay CLIMBING = Overlay.onTimeline(
      "climb", "Ticks on a ladder", "Green while climbing, and red during the wait to regrab.");

  private static final SourceRef GRAB = SourceRef.in(Ladder.class, "grab");
  private static final SourceRef LET_GO = SourceRef.in(Ladder.class, "let-go");
  private static final SourceRef CLIMB = SourceRef.in(Ladder.class, "climb");

  /** Hands reach climbing speed in about two ticks. */
  private static final double SECONDS_TO_SPEED = 1.0 / 30;

  /** A climber slows over about this long as the hands near the top of a rope. */
  private static final double SECONDS_TO_STOP = 0.1;

  /** Far enough under the feet to be in the tile below, whatever the body's skin. */
  private static final double JUST_BELOW = 0.05;

  private final Stopwatch sinceLettingGo = new Stopwatch();
  private @Nullable Climbable held;

  // region take
  @Override
  public boolean take(MoveContext now, Intent intent) {
    sinceLettingGo.tick();
    now.trace().timer("letting go of a ladder", sinceLettingGo, GRAB);
    if (held != null && wantsOff(now)) {
      sinceLettingGo.start();
      held = null;
    } else if (held == null) {
      held = grab(now, intent);
    }
    if (held != null && !climb(now, intent, held)) {
      held = null;
    }
    draw(now);
    return held != null;
  }
  // endregion

  // region grab
  private @Nullable Climbable grab(MoveContext now, Intent intent) {
    Climbable found = Climbable.at(reach(now), now.world().map());
    if (found == null || now.controls().vertical() == 0) {
      return null;
    }
    // region regrab
    if (isWaiting(now)) {
      now.trace().because(GRAB, "not grabbed: let go only {} ticks ago", sinceLettingGo.ticks());
      return null;
    }
    // endregion
    intent.launch(Axis.Y, 0);
    now.trace()
        .because(
            GRAB,
            "the dot is on a {} and a key is held: took hold",
            found.tile().name());
    return found;
  }

  /** The body's middle. But from the ground, down can only mean a ladder under the feet. */
  private static Vector2 reach(MoveContext now) {
    boolean reachesDown = now.controls().vertical() > 0 && now.grounded();
    return reachesDown
        ? now.box().feet().plus(new Vector2(0, JUST_BELOW))
        : now.box().middle();
  }
  // endregion

  private boolean isWaiting(MoveContext now) {
    return sinceLettingGo.within(now.ticks(REGRAB_TICKS));
  }

  // region let-go
  /** A direction still held from the run-up does not count while up or down is held too. */
  private static boolean wantsOff(MoveContext now) {
    Controls keys = now.controls();
    boolean newlySideways = keys.pressed(Button.LEFT) || keys.pressed(Button.RIGHT);
    boolean stepsOff = keys.sideways() != 0 && (newlySideways || keys.vertical() == 0);
    if (stepsOff && !keys.pressed(Button.JUMP)) {
      now.trace().because(LET_GO, "stepped off to the side");
    }
    return stepsOff || keys.pressed(Button.JUMP);
  }
  // endregion

  // region climb
  /** Returns whether the climb goes on. */
  private static boolean climb(MoveContext now, Intent intent, Climbable ladder) {
    Tuning tuning = now.context().tuning();
    Box box = now.box();
    double speed = now.controls().vertical() * now.get(SPEED);
    if (!ladder.hasLanding(now.world().map())) {
      // region rope
      // A rope has nothing to step onto, so the hands stop at its top.
      speed = Math.max(speed, (ladder.top() - box.top()) / SECONDS_TO_STOP);
      // endregion
    } else if (tuning.chosen(TOP).arrives(now, intent, ladder.top(), speed)) {
      return false;
    }
    if (speed > 0 && box.bottom() > ladder.top() + JUST_BELOW && now.contacts().has(Side.BOTTOM)) {
      now.trace().because(CLIMB, "the feet have met a floor, so the climb is over");
      return false;
    }
    if (box.top() > ladder.top() && !Climbable.canBeClimbed(now.world().map().at(box.middle()))) {
      now.trace()
          .because(CLIMB, "the body's middle has left the {}", ladder.tile().name());
      return false;
    }
    tuning.chosen(PASS).open(now, intent);
    // region centre
    // The speed is a share of the distance left, so it eases in.
    intent.launch(Axis.X, (ladder.middle() - box.middle().x()) * now.get(CENTRING));
    // endregion
    intent.drive(Axis.Y, speed, now.get(SPEED) / SECONDS_TO_SPEED);
    return true;
  }
  // endregion

  private void draw(MoveContext now) {
    Trace trace = now.trace();
    if (!trace.isOn()) {
      return;
    }
    Climbable near = held != null ? held : Climbable.at(reach(now), now.world().map());
    if (near != null) {
      trace.draw(
          REACH,
          new Mark.Line(
              Ink.GOOD,
              new Vector2(near.middle(), near.top()),
              new Vector2(near.middle(), now.box().bottom())));
      trace.draw(
          REACH,
          new Mark.Bar(
              Ink.GOOD,
              new Vector2(near.column(), near.top()),
              new Vector2(near.column() + 1, near.top())));
    }
    trace.draw(
        REACH,
        new Mark.Spot(near == null ? Ink.FAINT : isWaiting(now) ? Ink.BAD : Ink.GOOD, reach(now)));
    if (held != null || isWaiting(now)) {
      trace.draw(CLIMBING, new Mark.During(held != null ? Ink.GOOD : Ink.BAD));
    }
  }

  @Override
  public void interrupt() {
    held = null;
  }

  @Override
  public State state() {
    return State.LADDER;
  }
}
