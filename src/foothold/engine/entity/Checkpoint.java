package foothold.engine.entity;

import foothold.api.Box;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.expression.Field;
import foothold.engine.trace.SourceRef;
import foothold.technique.hazards.OnEntering;
import java.util.List;

/** Where a death leads back to. One that saves puts the whole level back as well. */
public final class Checkpoint implements Entity {
  public static final Key.Flag SAVES = new Key.Flag("saves", false);
  public static final EntityType TYPE = new EntityType(
      "checkpoint",
      List.of(SAVES),
      List.of(Field.flag(
          "state",
          "Whether it is the one that a death leads back to.",
          entity -> ((Checkpoint) entity).current)),
      null,
      (placement, number) -> new Checkpoint(placement));

  private static final SourceRef REACH = SourceRef.in(Checkpoint.class, "reach");

  private final Box box;
  private final boolean saves;
  private final OnEntering trigger = new OnEntering();
  private boolean current;

  private Checkpoint(Placement placement) {
    box = placement.box();
    saves = placement.get(SAVES);
  }

  // region reach
  @Override
  public void meet(Visit visit, TickContext context) {
    boolean touched = visit.player().touches(box);
    // On arriving, and not for as long as the player stands there.
    if (trigger.hasEntered(touched)) {
      visit.player().progress().restartAt(box.feet());
      if (saves) {
        context.events().tell(new GameEvent.SaveAsked());
      } else if (!current) {
        context.trace().because(REACH, "a death now leads back to here");
      }
    }

    current = visit.player().progress().restart().equals(box.feet());
  }
  // endregion

  /** A player who is loaded onto it has not arrived. */
  @Override
  public void settle(Visit visit, TickContext context) {
    trigger.hasEntered(visit.player().touches(box));
    meet(visit, context);
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.FLAG, box).lit(current);
  }
}
