package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Unit;
import foothold.technique.platform.Polyline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unseen. The first time that the player enters it, the camera goes for a look along a path. */
public final class PanTrigger implements Entity {
  public static final Key.Amount SPEED =
      new Key.Amount("speed", new Range(0.1, Unit.SPEED.limit().high()), 8.0);
  public static final EntityType TYPE = new EntityType(
      "pan",
      List.of(Platform.PATH, SPEED),
      List.of(),
      null,
      (placement, number) -> new PanTrigger(placement));

  private final Placement placement;
  private boolean used;

  private PanTrigger(Placement placement) {
    this.placement = placement;
  }

  @Override
  public void meet(Visit visit, TickContext context) {
    List<Vector2> path = placement.get(Platform.PATH);
    if (!used && !path.isEmpty() && visit.player().touches(box())) {
      used = true;
      context.events().tell(new GameEvent.Pan(new Polyline(path), placement.get(SPEED)));
    }
    context.trace().draw(Overlay.SENSORS, new Mark.Outline(used ? Ink.GOOD : Ink.FAINT, box()));
  }

  @Override
  public void keep(SaveArchive archive) {
    used = archive.flag("used", used);
  }

  @Override
  public Box box() {
    return placement.box();
  }

  @Override
  public @Nullable Prop prop() {
    return null;
  }
}
