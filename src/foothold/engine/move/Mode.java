package foothold.engine.move;

import foothold.api.Contact;
import foothold.api.Vector2;
import foothold.engine.body.Body;
import foothold.engine.body.TickContext;
import foothold.engine.controller.Intent;
import foothold.engine.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A move that replaces running and falling for as long as it lasts, such as climbing or dashing.
 * The first five methods are called in the order that they stand in here.
 */
public interface Mode {
  /** What the player is holding on to, if anything. It carries the player as a moving floor would. */
  default @Nullable Contact grip(World world) {
    return null;
  }

  /** Called on every tick, whichever move has the body. */
  default void watch(MoveContext now) {}

  /** Asked on every tick that no earlier mode has taken. Returns whether it takes this one. */
  boolean take(MoveContext now, Intent intent);

  /** Whether it has used this tick's press of the jump key, which must not then be a jump too. */
  default boolean usedJumpPress() {
    return false;
  }

  /** Called on every tick, once the controller has moved the body. */
  default void afterMoving(Body body, Vector2 velocity, World world, TickContext context) {}

  /** Called in place of {@link #take} when an earlier mode has taken the tick. */
  void interrupt();

  /** Something has hit the player, and changed its velocity by this much. That ends most modes. */
  default void knock(Vector2 change) {
    interrupt();
  }

  /** Whether a player who is in this mode may jump, as if from the ground. */
  default boolean canJumpFrom(MoveContext now) {
    return false;
  }

  State state();

  /** The name of the animation that goes with it. */
  default String clip() {
    return state().word();
  }

  /** How far it will take the body, for an animation whose picture goes on ahead. */
  default Vector2 travel() {
    return Vector2.ZERO;
  }
}
