package foothold.entity.enemy;

import foothold.body.Step;
import foothold.entity.Entity;
import foothold.entity.EntityType;
import foothold.entity.Key;
import foothold.entity.Placement;
import foothold.entity.Prop;
import foothold.event.News;
import foothold.expression.Field;
import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.player.Player;
import foothold.save.Ledger;
import foothold.trace.SourceRef;
import foothold.tuning.Quantity;
import foothold.tuning.Range;
import foothold.tuning.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enemy on foot. It hurts to touch, unless it is landed on. */
public final class Walker implements Entity {
  public static final Key.Amount SPEED = new Key.Amount("speed", new Range(0, 30), 2.0);
  public static final Key.Flag SEEKS = new Key.Flag("seeks", false);
  public static final EntityType TYPE = new EntityType(
      "walker",
      List.of(SPEED, SEEKS),
      List.of(Field.flag("alive", "Whether it is still about.", entity -> ((Walker) entity).alive)),
      'W',
      (placement, number) -> new Walker(placement));
  public static final Quantity DAMAGE = Quantity.of(
      "walker.damage",
      "Walker's damage",
      Unit.COUNT,
      0,
      100,
      25,
      "The health that touching a walker costs.");
  public static final Quantity BOUNCE = Quantity.of(
      "walker.bounce", "Bounce", Unit.SPEED, 0, 25, 13, "The upward speed that a stomp gives.");

  private static final SourceRef CLASH = SourceRef.in(Walker.class, "clash");
  private static final Vec RECOIL = new Vec(9, -5);

  /** It is smaller than the space that it is written in. */
  private static final double SHARE = 0.8;

  private final Placement placement;
  private Box box;
  private @Nullable Legs legs;
  private @Nullable Pursuit pursuit;
  private int facing = -1;
  private boolean alive = true;

  private Walker(Placement placement) {
    this.placement = placement;
    box = Box.standingOn(placement.box().feet(), placement.box().size().times(SHARE));
  }

  @Override
  public void begin(Visit visit, Step step) {
    legs = new Legs(visit.world(), box);
    pursuit = placement.get(SEEKS) ? new Pursuit(legs, placement.get(SPEED)) : null;
  }

  @Override
  public void meet(Visit visit, Step step) {
    if (!alive || legs == null) {
      return;
    }
    Box before = box;
    legs.step(wanted(legs, visit.player(), step), step);
    box = legs.box();
    alive = !legs.isLost();
    if (visit.player().touches(box)) {
      clash(visit.player(), before, step);
    }
  }

  private Vec wanted(Legs own, Player player, Step step) {
    if (pursuit == null) {
      facing = Patrol.facing(facing, own, step);
      return new Vec(facing * placement.get(SPEED), 0);
    }
    Vec velocity = pursuit.velocity(own, player, step);
    facing = velocity.x() == 0 ? facing : (int) Math.signum(velocity.x());
    return velocity;
  }

  // region clash
  /** They overlap by now, so this asks where the feet were a tick ago. That holds at any speed. */
  private void clash(Player player, Box before, Step step) {
    double feetWere = player.body().feet().y() - player.moved().y();
    boolean closing = player.moved().y() > box.top() - before.top();
    if (closing && feetWere < before.middle().y()) {
      alive = false;
      player.knockTo(player.velocity().with(Axis.Y, -step.get(BOUNCE)));
      step.news().tell(new News.Puff(News.Effect.SPARKS, box.middle(), Side.TOP.outward()));
      step.trace().because(CLASH, "the feet came down from above its middle: a stomp");
    } else if (player.life().hurt(step.get(DAMAGE), "a walker", step)) {
      double away = player.body().feet().x() < box.feet().x() ? -1 : 1;
      player.knockTo(RECOIL.with(Axis.X, away * RECOIL.x()));
    }
  }
  // endregion

  @Override
  public void keep(Ledger ledger) {
    alive = ledger.flag("alive", alive);
    facing = ledger.flag("faces_right", facing > 0) ? 1 : -1;
    Vec feet = ledger.point("", box.feet());
    box = ledger.isLoading() ? Box.standingOn(feet, box.size()) : box;
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public @Nullable Prop prop() {
    return alive
        ? Prop.of(Prop.Look.WALKER, box).toward(new Vec(facing, 0)).lit(pursuit != null)
        : null;
  }
}
