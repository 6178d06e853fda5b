package foothold.move;

import foothold.controller.Intent;
import foothold.geometry.Axis;
import foothold.input.Button;
import foothold.move.pitfall.AddsToSpeed;
import foothold.move.pitfall.KeepsCoyoteTime;
import foothold.trace.Ink;
import foothold.trace.Mark;
import foothold.trace.Overlay;
import foothold.trace.SourceRef;
import foothold.trace.Trace;
import foothold.tuning.Choice;
import foothold.tuning.Choice.Option;
import foothold.tuning.Quantity;
import foothold.tuning.Unit;
import java.util.List;

/** Jumping, forgiving a press that is a little early or late. */
public final class Jump {
  public static final Quantity SPEED = Quantity.of(
      "jump.speed",
      "Jump speed",
      Unit.SPEED,
      4,
      30,
      17.5,
      "The upward speed that a jump starts with.");
  public static final Quantity SIDEWAYS = Quantity.of(
      "jump.sideways",
      "Sideways kick",
      Unit.SPEED,
      0,
      10,
      0,
      "Speed that a jump adds in the direction of a held key.");
  public static final Choice<Launch> LAUNCH = new Choice<>(
      "jump.launch",
      "A jump",
      "What a jump does to the vertical speed that the body already has.",
      List.of(
          new Option<>("set", "Sets the speed", Launch.SET),
          new Option<>("add", "Adds to it (pitfall)", new AddsToSpeed())));
  public static final Quantity COYOTE_TICKS = Quantity.of(
      "jump.coyote_ticks",
      "Coyote time",
      Unit.TICKS,
      0,
      20,
      6,
      "How long after leaving the ground a jump still works.");
  public static final Quantity BUFFER_TICKS = Quantity.of(
      "jump.buffer_ticks",
      "Jump buffer",
      Unit.TICKS,
      0,
      20,
      6,
      "How long before landing a press is remembered.");
  public static final Choice<UsingUp> USES_UP = new Choice<>(
      "jump.uses_up",
      "A jump uses up",
      "Which of the two timers a jump clears.",
      List.of(
          new Option<>("both", "Both timers", UsingUp.BOTH),
          new Option<>("press", "The press (pitfall)", new KeepsCoyoteTime())));
  public static final Overlay COYOTE = Overlay.onTimeline(
      "coyote",
      "Coyote time",
      "The ticks in the air on which a jump would still work. ▲ is a jump.");
  public static final Overlay BUFFER = Overlay.onTimeline(
      "buffer", "Jump buffer", "The ticks for which a press is being remembered. ▲ is a jump.");

  private static final SourceRef TAKE_OFF = SourceRef.in(Jump.class, "take-off");

  private final Stopwatch sinceFooting = new Stopwatch();
  private final Stopwatch sincePress = new Stopwatch();
  private final JumpHeight height = new JumpHeight();

  // region watch
  /** Keeps time on every tick, even while another move is in charge. */
  public void watch(Moment now, boolean hasFooting) {
    sinceFooting.tick();
    sincePress.tick();
    if (hasFooting) {
      sinceFooting.start();
    }
    if (now.controls().pressed(Button.JUMP)) {
      sincePress.start();
    }
    height.watch(now, hasFooting);
  }
  // endregion

  /** Something else has used the press, and the footing with it. */
  public void forget() {
    UsingUp.BOTH.afterJump(sincePress, sinceFooting);
  }

  // region take-off
  /** Returns whether a jump began on this tick. */
  public boolean step(Moment now, Surface surface, Intent intent) {
    boolean wanted = sincePress.within(now.ticks(BUFFER_TICKS));
    boolean able = sinceFooting.within(now.ticks(COYOTE_TICKS));
    explain(now, wanted, able);
    if (!wanted || !able) {
      height.cut(now, intent);
      return false;
    }
    launch(now, surface, intent);
    now.step().tuning().chosen(USES_UP).afterJump(sincePress, sinceFooting);
    return true;
  }
  // endregion

  // region launch
  private void launch(Moment now, Surface surface, Intent intent) {
    RunUp.Factors runUp = RunUp.at(now.velocity().x(), now);
    double speed = now.get(SPEED) * surface.jump() * runUp.jump();
    intent.launch(
        Axis.Y, now.step().tuning().chosen(LAUNCH).speed(now.velocity().y(), speed));
    double kick = now.controls().sideways() * now.get(SIDEWAYS);
    if (kick != 0) {
      intent.launch(Axis.X, now.velocity().x() + kick);
      intent.drive(Axis.X, 0, 0); // or running would start taking it back on this very tick
    }
    height.begin(runUp);
  }
  // endregion

  /** What the jump that is under way does to gravity. */
  public Weight weight(Moment now) {
    return height.weight(now);
  }

  private void explain(Moment now, boolean wanted, boolean able) {
    Trace trace = now.trace();
    sinceFooting.explain("there was footing", TAKE_OFF, trace);
    sincePress.explain("an unused jump press", TAKE_OFF, trace);
    draw(trace, COYOTE, able && sinceFooting.ticks() > 0, wanted && able);
    draw(trace, BUFFER, wanted, wanted && able);
    if (wanted && able && sinceFooting.ticks() > 0) {
      trace.because(
          TAKE_OFF,
          "jumped {} ticks after leaving the ground, inside coyote time",
          sinceFooting.ticks());
    } else if (wanted && able && sincePress.ticks() > 0) {
      trace.because(TAKE_OFF, "jumped on a press remembered from {} ticks ago", sincePress.ticks());
    } else if (wanted && able) {
      trace.because(TAKE_OFF, "jump was pressed with something underfoot, so it jumped");
    } else if (sincePress.ticks() == 0 && sinceFooting.isRunning()) {
      trace.because(
          TAKE_OFF,
          "jump refused: left the ground {} ticks ago, coyote time is {}",
          sinceFooting.ticks(),
          now.ticks(COYOTE_TICKS));
    } else if (sincePress.ticks() == 0) {
      trace.because(TAKE_OFF, "jump refused: nothing underfoot to jump from");
    }
  }

  private static void draw(Trace trace, Overlay window, boolean open, boolean jumps) {
    if (jumps) {
      trace.draw(window, new Mark.Event(Ink.PLAIN, true));
    } else if (open) {
      trace.draw(window, new Mark.During(Ink.ACCENT));
    }
  }
}
