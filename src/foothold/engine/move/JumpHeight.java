package foothold.engine.move;

import foothold.api.Axis;
import foothold.engine.controller.Intent;
import foothold.engine.input.Button;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Unit;
import foothold.technique.timing.Stopwatch;
import java.util.List;

/** Three ways of making a short press give a low jump. They can be used together. */
public final class JumpHeight {
  public static final Quantity CUT = Quantity.of(
      "jump.cut",
      "Kept on release",
      Unit.SHARE,
      0,
      1,
      0.45,
      "The share of upward speed kept when jump is let go. At 1, none is cut.");
  public static final Quantity CUT_SPEED = Quantity.of(
      "jump.cut_speed",
      "Most on release",
      Unit.SPEED,
      0,
      30,
      0,
      "The most upward speed that is left when jump is let go. At 0 there is no such limit.");
  public static final Quantity HOLD_TICKS = Quantity.of(
      "jump.hold_ticks",
      "Hold time",
      Unit.TICKS,
      0,
      30,
      0,
      "How long holding jump keeps gravity off.");
  public static final Quantity RELEASED = Quantity.of(
      "jump.release_gravity",
      "Gravity on release",
      Unit.FACTOR,
      1,
      6,
      1,
      "Multiplies gravity for the rest of the rise, once jump is let go.");
  public static final List<Tunable<?>> TUNABLES = List.of(CUT, CUT_SPEED, HOLD_TICKS, RELEASED);

  private static final SourceRef CUT_SHORT = SourceRef.in(JumpHeight.class, "cut");
  private static final SourceRef WEIGHT = SourceRef.in(JumpHeight.class, "weight");

  private final Stopwatch sinceTakeOff = new Stopwatch();
  private RunUp.Factors runUp = RunUp.Factors.NONE;
  private boolean rising;
  private boolean released;

  void begin(RunUp.Factors factors) {
    sinceTakeOff.start();
    runUp = factors;
    rising = true;
    released = false;
  }

  void watch(MoveContext now, boolean hasFooting) {
    sinceTakeOff.tick();
    now.trace().timer("take-off", sinceTakeOff, WEIGHT);
    rising &= now.velocity().y() < 0;
    if (hasFooting && !rising) {
      runUp = RunUp.Factors.NONE;
    }
  }

  // region cut
  /** The first way: take some of the speed away, once. */
  void cut(MoveContext now, Intent intent) {
    if (rising && !released && !now.controls().held(Button.JUMP)) {
      released = true;
      double upward = -now.velocity().y();
      double most = now.get(CUT_SPEED) > 0 ? now.get(CUT_SPEED) : upward;
      double kept = Math.min(upward * now.get(CUT), most);
      if (kept < upward) {
        intent.launch(Axis.Y, -kept);
      }
      explain(now, upward, kept);
    }
  }
  // endregion

  // region weight
  Weight weight(MoveContext now) {
    double up = rising ? runUp.rising() : 1;
    // region hold
    // The second way: no gravity at all for the first few ticks of a hold.
    if (rising && !released && sinceTakeOff.ticks() < now.ticks(HOLD_TICKS)) {
      up = 0;
    }
    // endregion
    // region heavier
    // The third way: more gravity once the key is up.
    if (rising && released) {
      up = runUp.heavy() * now.get(RELEASED);
    }
    // endregion
    return new Weight(up, runUp.heavy());
  }
  // endregion

  private void explain(MoveContext now, double upward, double kept) {
    if (kept < upward) {
      now.trace()
          .because(
              CUT_SHORT, "jump let go while rising: the speed is cut from {} to {}", upward, kept);
    } else if (now.get(RELEASED) != 1) {
      now.trace()
          .because(
              WEIGHT,
              "jump let go while rising: gravity is now {} times as strong",
              now.get(RELEASED));
    } else if (sinceTakeOff.ticks() < now.ticks(HOLD_TICKS)) {
      now.trace()
          .because(WEIGHT, "jump let go after {} ticks: gravity begins", sinceTakeOff.ticks());
    }
  }
}
