package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Unit;
import foothold.technique.hazards.OnEntering;
import java.util.List;

/** Knocks a player who enters it. It stands in for anything that hits: an enemy, a blast. */
public final class Bumper implements Entity {
  public static final Key.Pair KICK = new Key.Pair(
      "kick", new Range(-Unit.SPEED.limit().high(), Unit.SPEED.limit().high()), null);
  public static final EntityType TYPE = new EntityType(
      "bumper", List.of(KICK), List.of(), null, (placement, number) -> new Bumper(placement));

  private static final SourceRef KNOCK = SourceRef.in(Bumper.class, "knock");

  private final Box box;
  private final Vector2 kick;
  private final OnEntering trigger = new OnEntering();

  private Bumper(Placement placement) {
    box = placement.box();
    kick = placement.get(KICK);
  }

  // region knock
  @Override
  public void meet(Visit visit, TickContext context) {
    boolean touched = visit.player().touches(box);
    // Only on entering, or a slow body would be knocked on every tick.
    if (trigger.hasEntered(touched)) {
      visit.player().knock(kick);
      context.events().tell(new GameEvent.Jolt(0.5));
      context
          .trace()
          .because(KNOCK, "the bumper adds ({}, {}) to the velocity", kick.x(), kick.y());
    }

    context.trace().draw(Overlay.SENSORS, new Mark.Outline(touched ? Ink.GOOD : Ink.FAINT, box));
  }
  // endregion

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.BUMPER, box).toward(kick);
  }
}
