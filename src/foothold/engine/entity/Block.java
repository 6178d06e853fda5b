package foothold.engine.entity;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.SaveArchive;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.expression.Field;
import foothold.engine.move.State;
import foothold.engine.player.Player;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Unit;
import foothold.engine.world.Collider;
import foothold.technique.block.BlockRules;
import foothold.technique.oneway.Openings;
import foothold.technique.platform.Motion;
import java.util.List;

/** A crate. It is moved by the same physics as the player, and looks to see where it has got to. */
public final class Block implements Entity {
  public static final EntityType TYPE = new EntityType(
      "block",
      List.of(),
      List.of(
          Field.number("vx", "Its speed to the right.", entity -> ((Block) entity).velocity.x()),
          Field.number("vy", "Its speed downward.", entity -> ((Block) entity).velocity.y())),
      'B',
      Block::new);

  private static final SourceRef KNOCK = SourceRef.in(BlockRules.class, "knock");

  private final Vector2 size;
  private Collider collider;
  private Vector2 velocity = Vector2.ZERO;

  private Block(Placement placement, int number) {
    size = placement.box().size();
    Vector2 trimmed =
        size.with(Axis.X, Math.max(Unit.SIZE.limit().low(), BlockRules.width(size.x())));
    collider = Collider.movable(
        number,
        Box.standingOn(placement.box().feet(), trimmed),
        Collider.Mobility.LOOSE,
        Openings.NONE);
  }

  @Override
  public void meet(Visit visit, TickContext context) {
    Collider now = visit.world().latest(collider);
    velocity = now.box().feet().minus(collider.box().feet()).times(1 / context.dt());
    collider = now;
    takeDash(visit.player(), context);
  }

  /** No physics gives this hop. It is a rule of the game, so the game applies it. */
  private void takeDash(Player player, TickContext context) {
    Side front = Side.leading(Axis.X, player.facing());
    if (player.state() == State.DASH && player.isUpAgainst(collider.box(), front)) {
      Vector2 hop = BlockRules.knock(
          player.facing(), context.get(Blocks.KNOCK_FORWARD), context.get(Blocks.KNOCK_UP));
      player.body().knockBlock(collider.id(), hop);
      // Or the rest of the dash would hit it again on every tick.
      player.halt();
      context.events().tell(new GameEvent.Jolt(0.4));
      context
          .trace()
          .because(
              KNOCK,
              "a dash hit it: its velocity is set to {} forward and {} up",
              Math.abs(hop.x()),
              -hop.y());
    }
  }

  @Override
  public void keep(SaveArchive archive) {
    Vector2 corner = archive.point("", box().topLeft());
    if (archive.isLoading()) {
      collider = collider.with(collider.box().moved(corner.minus(box().topLeft())), Motion.NONE);
    }
  }

  @Override
  public Box box() {
    return Box.standingOn(collider.box().feet(), size);
  }

  @Override
  public List<Collider> colliders() {
    return List.of(collider);
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.BLOCK, collider.box());
  }
}
