package foothold.engine.move.grapple;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.api.Wrapping;
import foothold.engine.body.Body;
import foothold.engine.body.TickContext;
import foothold.engine.controller.Intent;
import foothold.engine.input.Button;
import foothold.engine.move.Mode;
import foothold.engine.move.MoveContext;
import foothold.engine.move.State;
import foothold.engine.move.dash.Dash;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Symbol;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Unit;
import foothold.engine.world.World;
import foothold.technique.rope.Ray;
import foothold.technique.rope.RopeControls;
import foothold.technique.rope.WrapsCorners;
import foothold.technique.rope.pitfall.StraightRope;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The grappling hook as a whole: throwing, hanging on, and letting go. */
public final class Grapple implements Mode {
  public static final Toggle ENABLED =
      new Toggle("grapple.enabled", "Grappling hook", false, "Whether the player has the hook.");
  public static final Quantity MIN_LENGTH = Quantity.of(
      "grapple.min_length", "Shortest rope", Unit.LENGTH, 0.5, 5, 1, "Reeling in stops here.");
  public static final Quantity MAX_LENGTH = Quantity.of(
      "grapple.max_length",
      "Longest rope",
      Unit.LENGTH,
      2,
      20,
      10,
      "The hook's reach. Reeling out stops here too.");
  public static final Quantity BOOST = Quantity.of(
      "grapple.release_boost",
      "Release boost",
      Unit.FACTOR,
      0.5,
      2.5,
      1.25,
      "Multiplies the velocity on letting go.");
  public static final Choice<Wrapping> WRAPPING = new Choice<>(
      "grapple.rope",
      "The rope",
      "What the rope does when a corner is in its way.",
      List.of(
          new Option<>("wraps", "Wraps round corners", new WrapsCorners()),
          new Option<>("straight", "Stays straight (pitfall)", new StraightRope())));
  public static final List<Tunable<?>> TUNABLES = List.of(
      ENABLED,
      Hook.THROW_SPEED,
      Hook.MARKED_ONLY,
      Hook.THROWS_UP,
      MIN_LENGTH,
      MAX_LENGTH,
      Swinging.SWING,
      Swinging.PUMP,
      Swinging.DAMPING,
      Swinging.REEL_SPEED,
      Swinging.REEL_DEAD_ZONE,
      BOOST,
      WRAPPING);

  public static final Overlay CIRCLE = Overlay.inWorld(
          "circle",
          "Reach of the rope",
          "The circle that the body cannot leave, and the rope's bends.")
      .where(Ink.FAINT, Symbol.OUTLINE, "as far as the rope reaches")
      .where(Ink.BAD, Symbol.DOT, "a bend in the rope");

  private static final SourceRef THROW = SourceRef.in(Grapple.class, "throw");
  private static final SourceRef RELEASE = SourceRef.in(RopeControls.class, "release");
  private static final int CORNERS_OF_A_CIRCLE = 48;

  /** A rope that is pulled this far past its length comes off. */
  private static final double TORN = 1;

  private final Hook hook = new Hook();
  private @Nullable Swinging swinging;
  private boolean justStuck;
  private boolean jumpedOff;

  // region throw
  /** The hook flies on every tick, whichever move has the body. */
  @Override
  public void watch(MoveContext now) {
    jumpedOff = false;
    if (!now.get(ENABLED) || swinging != null) {
      return;
    }
    if (now.controls().pressed(Button.GRAPPLE)) {
      hook.throwFrom(now);
    }
    Ray stuck = hook.fly(now, now.get(MAX_LENGTH));
    if (stuck != null) {
      swinging = new Swinging(new Rope(stuck, now.box().middle(), limits(now)), now.velocity());
      justStuck = true;
      now.trace()
          .because(THROW, "the hook holds, on a rope of {}", swinging.rope().length());
    } else if (now.trace().isOn()) {
      Hook.drawAim(now, now.get(MAX_LENGTH));
    }
  }
  // endregion

  @Override
  public boolean take(MoveContext now, Intent intent) {
    Swinging swing = swinging;
    if (swing == null) {
      return false;
    }
    boolean fresh = justStuck;
    justStuck = false;
    if (!fresh) {
      swing.rope().followAnchor(now.world());
    }
    boolean pressed = now.controls().pressed(Button.GRAPPLE)
        || now.controls().pressed(Button.JUMP)
        || (now.controls().pressed(Button.DASH) && now.get(Dash.ENABLED));
    if ((pressed && !fresh) || !now.get(ENABLED)) {
      release(swing, now, intent);
    } else if (!swing.rope().isHooked()) {
      now.trace().because(THROW, "what the hook was stuck in is no longer there");
      interrupt();
    } else if (swing.rope().isCut(now.world())
        || swing.rope().path().length() > swing.rope().length() + TORN) {
      now.trace().because(THROW, "something that moves has torn the rope off");
      interrupt();
    } else {
      swing.step(now, intent, limits(now));
    }
    return swinging != null;
  }

  private void release(Swinging swing, MoveContext now, Intent intent) {
    // In the air, a jump press is used up by letting go.
    jumpedOff = !now.grounded();
    if (jumpedOff) {
      Vector2 thrown = RopeControls.release(swing.velocity(), now.get(BOOST), swing.drift());
      intent.launch(Axis.X, thrown.x());
      intent.launch(Axis.Y, thrown.y());
      now.trace()
          .because(
              RELEASE, "let go at {}, boosted to {}", swing.velocity().length(), thrown.length());
    }
    interrupt();
  }

  /** After the body has moved, the rope follows it. */
  @Override
  public void afterMoving(Body body, Vector2 velocity, World world, TickContext context) {
    if (swinging != null) {
      Rope rope = swinging.rope();
      rope.moveEnd(body.box().middle(), context.tuning().chosen(WRAPPING), world);
      swinging.settle(velocity, body.contacts());
      if (context.trace().isOn()) {
        draw(rope, context.trace());
      }
    }
  }

  private static void draw(Rope rope, Trace trace) {
    List<Vector2> circle = IntStream.range(0, CORNERS_OF_A_CIRCLE)
        .mapToObj(index -> rope.pivot()
            .plus(new Vector2(rope.freeLength(), 0)
                .turned(2 * Math.PI * index / CORNERS_OF_A_CIRCLE)))
        .toList();
    trace.draw(CIRCLE, new Mark.Loop(Ink.FAINT, circle, false));
    rope.path()
        .points()
        .subList(0, rope.bends() + 1)
        .forEach(bend -> trace.draw(CIRCLE, new Mark.Dot(Ink.BAD, bend)));
  }

  private static Range limits(MoveContext now) {
    return new Range(Math.min(now.get(MIN_LENGTH), now.get(MAX_LENGTH)), now.get(MAX_LENGTH));
  }

  /** Whether it let go in the air on this tick, which uses up a jump press. */
  @Override
  public boolean usedJumpPress() {
    return jumpedOff;
  }

  public @Nullable Rope rope() {
    return swinging == null ? null : swinging.rope();
  }

  /** Where the hook is, unless it is stowed. */
  public @Nullable Vector2 hook() {
    return swinging == null ? hook.loose() : swinging.rope().hook();
  }

  /** The height, over the lowest point of the swing, that the body's speed and place together would reach. */
  public double energy(Vector2 middle, double gravity) {
    if (swinging == null || gravity == 0) {
      return 0;
    }
    double lowest = swinging.rope().pivot().y() + swinging.rope().freeLength();
    return lowest - middle.y() + swinging.velocity().dot(swinging.velocity()) / (2 * gravity);
  }

  /** The rope stays on, and the knock joins the swing. */
  @Override
  public void knock(Vector2 change) {
    if (swinging != null) {
      swinging.knock(change);
    }
  }

  @Override
  public void interrupt() {
    if (swinging != null) {
      hook.retractFrom(swinging.rope().hook());
    }
    swinging = null;
  }

  @Override
  public State state() {
    return State.SWING;
  }
}
