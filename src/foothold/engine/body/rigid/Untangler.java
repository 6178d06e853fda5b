package foothold.engine.body.rigid;

import foothold.api.Box;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.Depenetration;
import foothold.engine.world.World;
import foothold.technique.rope.Ray;
import foothold.technique.slope.Separation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jbox2d.dynamics.Body;

/**
 * Takes a body out of whatever the engine has left it deep inside. JBox2D does not sweep one dynamic
 * body against another, and a fast platform can knock one into a wall. Left there, it may jam or fall through.
 */
record Untangler(World level, double slack) {
  /** The engine mends anything shallower by itself. */
  private static final double DEEP = 0.07;

  private Solids among(Predicate<Collider> counts) {
    return (box, step) -> Lists.only(level.along(box, step), counts);
  }

  boolean isDeepIn(Box box, Predicate<Collider> counts) {
    return Separation.depthOf(box, among(counts)) > DEEP;
  }

  boolean hasRoomWithin(double reach, Box box) {
    return Depenetration.shiftToFit(box.grown(-slack), level, reach, spot -> true) != null;
  }

  /** Whether a straight line between two points goes through something that is standing still. */
  boolean crossesWall(Vector2 from, Vector2 to, Predicate<Collider> counts) {
    Solids walls = among(counts.and(solid -> !solid.isLoose() && solid.motion().isStill()));
    return Ray.cast(walls, from, to.minus(from)).isPresent();
  }

  /** A crush needs a moving solid behind it. A block that is only falling or flying has none. */
  boolean isDriven(Collider pusher) {
    List<Collider> touching = new ArrayList<>(List.of(pusher));
    for (int next = 0; next < touching.size(); next++) {
      Collider solid = touching.get(next);
      if (!solid.isLoose() && !solid.motion().isStill()) {
        return true;
      } else if (solid.isLoose()) {
        touching.addAll(Lists.only(
            level.entitiesNear(solid.box().grown(DEEP)), other -> !touching.contains(other)));
      }
    }
    return false;
  }

  /** Moves a body to the nearest room on its own side of any wall. {@code cameFrom} is where its middle was before the step. */
  void free(Body body, Box box, Vector2 cameFrom, Predicate<Collider> counts) {
    double reach = Math.max(
        3 * Separation.depthOf(box, among(counts)), box.middle().minus(cameFrom).length() + DEEP);
    Vector2 shift = crossesWall(cameFrom, box.middle(), counts)
        ? cameFrom.minus(box.middle())
        : Depenetration.shiftToFit(
            box.grown(-slack),
            among(counts),
            reach,
            spot -> !crossesWall(cameFrom, spot.middle(), counts));
    if (shift != null && !shift.isZero()) {
      body.setTransform(body.getPosition().add(JBox2D.toEngine(shift)), 0);
      Vector2 velocity = JBox2D.fromEngine(body.getLinearVelocity());
      double inward = Math.min(0, velocity.dot(shift.unit()));
      body.setLinearVelocity(JBox2D.toEngine(velocity.minus(shift.unit().times(inward))));
    }
  }
}
