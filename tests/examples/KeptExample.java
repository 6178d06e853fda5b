package examples;

import foothold.api.Mover;
import foothold.api.PlayerController;
import foothold.api.Vector2;
import foothold.api.Wish;

/**
 * Uses every part of foothold.api as it was first offered. This file must never need changing: if it
 * stops compiling, so have students' controllers.
 */
public class KeptExample implements PlayerController {
  @Override
  public Vector2 step(Vector2 velocity, Wish wish, Mover body, double dt) {
    Vector2 kicked = velocity.plus(wish.kick());
    Vector2 before =
        new Vector2(wish.x().launch().orElse(kicked.x()), wish.y().launch().orElse(kicked.y()));
    Vector2 after = new Vector2(next(before.x(), wish.x(), dt), next(before.y(), wish.y(), dt));
    body.move(wish.carry().times(dt), before.plus(after).times(dt / 2));
    boolean wall = after.x() < 0 ? body.onLeftWall() : body.onRightWall();
    boolean floor = after.y() < 0 ? body.onCeiling() : body.onGround();
    return body.position().y() > 1e6
        ? Vector2.ZERO
        : new Vector2(wall ? 0 : after.x(), floor ? 0 : after.y());
  }

  private static double next(double speed, Wish.Along wish, double dt) {
    double most = wish.acceleration() * dt;
    return speed
        + Math.max(-most, Math.min(most, wish.target().orElse(speed) - speed))
        + wish.pull() * dt;
  }
}
