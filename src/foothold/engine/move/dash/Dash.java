package foothold.engine.move.dash;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.event.GameEvent;
import foothold.engine.input.Button;
import foothold.engine.move.Mode;
import foothold.engine.move.MoveContext;
import foothold.engine.move.State;
import foothold.engine.move.dash.pitfall.RestoresVelocity;
import foothold.engine.move.running.Run;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Unit;
import foothold.technique.timing.Stopwatch;
import java.util.List;

/** A short, level burst of speed during which the keys are ignored. */
public final class Dash implements Mode {
  public static final Toggle ENABLED =
      new Toggle("dash.enabled", "Dash", true, "Whether the player can dash.");
  public static final Quantity SPEED = Quantity.of(
      "dash.speed", "Dash speed", Unit.SPEED, 8, 60, 20, "The speed held for the whole dash.");
  public static final Quantity TICKS =
      Quantity.of("dash.ticks", "Dash length", Unit.TICKS, 1, 30, 9, "How long a dash lasts.");
  public static final Quantity COOLDOWN_TICKS = Quantity.of(
      "dash.cooldown_ticks",
      "Dash cooldown",
      Unit.TICKS,
      0,
      90,
      20,
      "The wait between dashes. Landing ends it early.");

  public static final Choice<AfterDash> AFTER = new Choice<>(
      "dash.after",
      "Afterwards",
      "The sideways speed that a dash ends with.",
      List.of(
          new Option<>("facing", "Old speed, forward", AfterDash.ALONG_FACING),
          new Option<>("restore", "Old velocity (pitfall)", new RestoresVelocity())));
  public static final List<Tunable<?>> TUNABLES =
      List.of(ENABLED, SPEED, TICKS, COOLDOWN_TICKS, AFTER);

  public static final Overlay BAR = Overlay.onTimeline(
      "dashing",
      "Dash and cooldown",
      "Green while dashing, yellow while it is spent until a landing, and red during the cooldown.");

  private static final SourceRef START = SourceRef.in(Dash.class, "start");
  private static final SourceRef DASH = SourceRef.in(Dash.class, "dash");

  private final Stopwatch sinceStart = new Stopwatch();
  private final Stopwatch sinceEnd = new Stopwatch();
  private boolean spent;
  private boolean wasGrounded;
  private int direction;
  private double speedAfter;

  // region dash
  @Override
  public boolean take(MoveContext now, Intent intent) {
    sinceStart.tick();
    recover(now);
    if (now.get(ENABLED) && now.controls().pressed(Button.DASH) && !sinceStart.isRunning()) {
      tryToStart(now);
    }
    draw(now);
    if (!sinceStart.isRunning()) {
      return false;
    }
    boolean over = sinceStart.ticks() >= now.ticks(TICKS);
    intent.launch(Axis.X, over ? speedAfter : direction * now.get(SPEED));
    intent.launch(Axis.Y, 0);
    if (over) {
      now.trace().because(DASH, "dash over: carrying on at {}", speedAfter);
      interrupt();
    }
    return !over;
  }
  // endregion

  // region start
  private void tryToStart(MoveContext now) {
    if (spent) {
      now.trace().because(START, "dash refused: only one until the next landing");
    } else if (sinceEnd.within(now.ticks(COOLDOWN_TICKS))) {
      now.trace()
          .because(
              START,
              "dash refused: the last ended {} ticks ago, the cooldown is {}",
              sinceEnd.ticks(),
              now.ticks(COOLDOWN_TICKS));
    } else {
      speedAfter = now.context()
          .tuning()
          .chosen(AFTER)
          .speed(now.velocity().x(), now.facing(), now.get(Run.TOP_SPEED));
      direction = now.facing();
      spent = true;
      sinceStart.start();
      now.context()
          .events()
          .tell(new GameEvent.Puff(
              GameEvent.Effect.DUST, now.box().middle(), new Vector2(-direction, 0)));
      now.context().events().tell(new GameEvent.Jolt(0.3));
      now.trace().because(START, "dashing at {} for {} ticks", now.get(SPEED), now.ticks(TICKS));
    }
  }
  // endregion

  private void draw(MoveContext now) {
    now.trace().timer("the dash began", sinceStart, DASH);
    now.trace().timer("the dash ended", sinceEnd, START);
    boolean cooling = sinceEnd.within(now.ticks(COOLDOWN_TICKS));
    if (sinceStart.isRunning() || spent || cooling) {
      now.trace()
          .draw(
              BAR,
              new Mark.During(sinceStart.isRunning() ? Ink.GOOD : cooling ? Ink.BAD : Ink.ACCENT));
    }
  }

  // region recover
  private void recover(MoveContext now) {
    sinceEnd.tick();
    if (now.grounded()) {
      spent = false;
    }
    if (now.grounded() && !wasGrounded) {
      sinceEnd.clear();
    }
    wasGrounded = now.grounded();
  }
  // endregion

  @Override
  public void interrupt() {
    if (sinceStart.isRunning()) {
      sinceEnd.start();
    }
    sinceStart.clear();
  }

  @Override
  public State state() {
    return State.DASH;
  }
}
