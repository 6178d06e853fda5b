package foothold.engine.body.rigid;

import foothold.api.Box;
import foothold.engine.world.Collider;
import foothold.engine.world.Depenetration;
import foothold.engine.util.Lists;
import java.util.function.Predicate;
import foothold.technique.rope.Ray;
import foothold.technique.slope.Separation;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.engine.world.World;

import org.jbox2d.dynamics.Body;

/**
 * Takes a body out of whatever the engine has left it deep inside. JBox2D does not sweep one dynamic
 * body against another, and a fast platform can knock one into a wall. Left there, it may jam or fall through.
 */
record Untangler(World level, double slack) {
  /** The engine mends anything shallower by itself. */
  private static final double DEEP = 0.07;

  private static final double FURTHEST = 1.5;

  private Solids among(Predicate<Collider> counts) {
    return (box, step) -> Lists.only(level.along(box, step), counts);
  }

  boolean isDeepIn(Box box, Predicate<Collider> counts) {
    return Separation.depthOf(box, among(counts)) > DEEP;
  }

  boolean hasRoomWithin(double reach, Box box) {
    return Depenetration.shiftToFit(box.grown(-slack), level, reach, spot -> true) != null;
  }

  /** Moves a body to the nearest room on its own side of any wall. {@code cameFrom} is where its middle was before the step. */
  void free(Body body, Box box, Vector2 cameFrom, Predicate<Collider> counts) {
    Solids walls = among(solid -> !solid.isLoose() && solid.motion().isStill() && counts.test(solid));
    Vector2 shift = Depenetration.shiftToFit(
        box.grown(-slack),
        among(counts),
        FURTHEST,
        spot -> Ray.cast(walls, cameFrom, spot.middle().minus(cameFrom)).isEmpty());
    if (shift != null && !shift.isZero()) {
      body.setTransform(body.getPosition().add(JBox2D.toEngine(shift)), 0);
      Vector2 velocity = JBox2D.fromEngine(body.getLinearVelocity());
      double inward = Math.min(0, velocity.dot(shift.unit()));
      body.setLinearVelocity(JBox2D.toEngine(velocity.minus(shift.unit().times(inward))));
    }
  }
}
