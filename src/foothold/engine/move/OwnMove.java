package foothold.engine.move;

import foothold.api.Axis;
import foothold.api.Move;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.controller.Intent;
import foothold.engine.input.Button;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Chosen;
import java.util.function.Supplier;

/** Runs a student's {@link Move}, and turns its requests into the tick's intent. */
public final class OwnMove {
  private static final Move NONE = (player, speeds) -> {};
  public static final Choice<Supplier<Move>> TECHNIQUE = Choice.only("own.move", () -> NONE);

  private static final SourceRef MOVE = SourceRef.in(Move.class, "");

  private final Chosen<Move> move = new Chosen<>(TECHNIQUE);

  public void step(MoveContext now, Intent intent) {
    move.under(now.context().tuning()).step(new Seen(now), new Asked(intent, now.trace()));
  }

  private record Seen(MoveContext now) implements Move.Player {
    @Override
    public boolean isHeld(Move.Key key) {
      return now.controls().held(Button.valueOf(key.name()));
    }

    @Override
    public boolean wasPressed(Move.Key key) {
      return now.controls().pressed(Button.valueOf(key.name()));
    }

    @Override
    public boolean touches(Side side) {
      return side == Side.BOTTOM ? now.grounded() : now.contacts().has(side);
    }

    @Override
    public Vector2 velocity() {
      return now.velocity();
    }

    @Override
    public int facing() {
      return now.facing();
    }
  }

  private record Asked(Intent intent, Trace trace) implements Move.Speeds {
    @Override
    public void launch(Axis axis, double speed) {
      intent.launch(axis, speed);
      trace.because(MOVE, "your move launches at {} along {}", speed, axis);
    }

    @Override
    public void hold(Axis axis, double speed) {
      intent.launch(axis, speed);
      intent.drive(axis, speed, 0);
      intent.accelerate(axis.times(-intent.acceleration().along(axis)));
      trace.because(MOVE, "your move holds a speed of {} along {}", speed, axis);
    }

    @Override
    public void accelerate(Vector2 pull) {
      intent.accelerate(pull);
      trace.because(MOVE, "your move pulls by ({}, {})", pull.x(), pull.y());
    }
  }
}
