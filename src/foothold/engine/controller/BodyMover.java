package foothold.engine.controller;

import foothold.api.Mover;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.KinematicBody;
import foothold.engine.body.kinematic.Outcome;
import foothold.technique.block.BlockPushing;
import foothold.technique.controller.Kinematic;
import org.jspecify.annotations.Nullable;

/** A kinematic body for one tick, as {@link Kinematic} sees it. Moving it also pushes any block in its way. */
final class BodyMover implements Mover {
  private final KinematicBody body;
  private final TickContext tick;
  private @Nullable Outcome blocked;
  private boolean pushing;

  BodyMover(KinematicBody body, TickContext tick) {
    this.body = body;
    this.tick = tick;
  }

  @Override
  public void move(Vector2 carried, Vector2 step) {
    pushing = body.isGrounded()
        && tick.get(Blocks.PUSHABLE)
        && body.blocks().areInTheWay(body.box(), step.x() + carried.x());
    Vector2 own =
        pushing ? BlockPushing.slowed(step, tick.get(Blocks.PUSH_SPEED) * tick.dt()) : step;
    if (pushing) {
      body.blocks().push(body.box(), own.x() + carried.x(), tick);
    }
    blocked = body.move(carried, own, tick);
  }

  /** Only what blocked its own step counts, and not a platform that pushed it. */
  @Override
  public Vector2 stop(Vector2 velocity) {
    Vector2 left = pushing ? BlockPushing.slowed(velocity, tick.get(Blocks.PUSH_SPEED)) : velocity;
    return blocked == null ? left : blocked.stop(left);
  }

  @Override
  public Vector2 position() {
    return body.feet();
  }

  @Override
  public boolean onGround() {
    return body.contacts().has(Side.BOTTOM);
  }

  @Override
  public boolean onCeiling() {
    return body.contacts().has(Side.TOP);
  }

  @Override
  public boolean onLeftWall() {
    return body.contacts().has(Side.LEFT);
  }

  @Override
  public boolean onRightWall() {
    return body.contacts().has(Side.RIGHT);
  }
}
