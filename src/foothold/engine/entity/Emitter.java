package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Triggerable;
import foothold.api.Vector2;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Range;
import java.util.List;

/** Gives off particles from the middle of its top, while its wire is true. */
public final class Emitter implements Entity, Triggerable {
  public static final Key.Word<GameEvent.Effect> EFFECT = new Key.Word<>(
      "effect",
      List.of(GameEvent.Effect.values()),
      GameEvent.Effect::word,
      GameEvent.Effect.FOUNTAIN);
  public static final Key.Amount EVERY = new Key.Amount("every", new Range(1, 3600), 1.0);
  public static final EntityType TYPE = new EntityType(
      "emitter",
      List.of(EFFECT, EVERY, Platform.RUNNING),
      List.of(),
      null,
      (placement, number) -> new Emitter(placement));

  private final Placement placement;
  private boolean running;
  private int ticks;

  private Emitter(Placement placement) {
    this.placement = placement;
  }

  @Override
  public void receive(String input, double value) {
    running = value != 0;
  }

  // region emit
  /** It only says that there was a puff. It keeps no particles, and nothing in play ever sees one. */
  @Override
  public void move(BlockPusher blocks, TickContext context) {
    if (running && ticks++ % placement.get(EVERY).intValue() == 0) {
      context
          .events()
          .tell(new GameEvent.Puff(
              placement.get(EFFECT),
              new Vector2(box().middle().x(), box().top()),
              Side.TOP.outward()));
    }
  }
  // endregion

  @Override
  public Box box() {
    return placement.box();
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.NOZZLE, box()).lit(running);
  }
}
