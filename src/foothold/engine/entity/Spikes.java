package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Unit;
import foothold.technique.hazards.Touches;
import java.util.List;

/** Hurts whatever overlaps it, and blocks nothing. */
public final class Spikes implements Entity {
  public static final Key.Direction DIRECTION = new Key.Direction("direction", new Vector2(0, -1));
  public static final Key.Amount DAMAGE = new Key.Amount("damage", new Range(0, 100_000), 25.0);
  public static final EntityType TYPE = new EntityType(
      "spikes",
      List.of(DIRECTION, DAMAGE),
      List.of(),
      '^',
      (placement, number) -> new Spikes(placement));
  public static final Quantity MERCY = Quantity.of(
      "spikes.mercy",
      "Harmless tips",
      Unit.SHARE,
      0,
      0.9,
      0.3,
      "The share of a spike's length, from its tip, that does not hurt.");

  private final Box box;
  private final Side pointing;
  private final double damage;

  private Spikes(Placement placement) {
    box = placement.box();
    pointing = Side.facing(placement.get(DIRECTION));
    damage = placement.get(DAMAGE);
  }

  /** It has no collider, so no resolver ever hears of it. */
  @Override
  public void meet(Visit visit, TickContext context) {
    Box harmful = Touches.harmfulPart(box, pointing, context.get(MERCY));
    boolean touched = visit.player().touches(harmful);
    if (touched) {
      visit.player().life().hurt(damage, "spikes", context);
    }
    context.trace().draw(Overlay.SENSORS, new Mark.Outline(touched ? Ink.BAD : Ink.FAINT, harmful));
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.SPIKES, box).toward(pointing.outward());
  }
}
