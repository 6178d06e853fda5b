package foothold.engine.move.grapple;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.world.Collider;
import foothold.engine.world.Ray;
import foothold.engine.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rope catches on each corner that it sweeps across, and comes off again as it straightens. */
final class WrapsCorners implements Wrapping {
  /** The rope is held this far off any surface, so that rounding cannot put it inside. */
  static final double CLEARANCE = 0.01;

  private static final double HAIR = 2e-5;
  private static final int MOST_CHANGES_A_TICK = 40;
  private static final double SAME_TIME = 1e-9;

  /** A place just off a corner, and the way from there into the solid. */
  private record Peg(Vector2 at, Vector2 inward, double clearance) {}

  // region wrap
  @Override
  public void follow(List<Bend> bends, Vector2 from, Vector2 to, World world) {
    for (int change = 0; change < MOST_CHANGES_A_TICK; change++) {
      Vector2 pivot = bends.get(bends.size() - 1).at();
      int turn = (int) Math.signum(from.minus(pivot).cross(to.minus(pivot)));
      double straightens = timeOfStraightening(bends, from, to);
      Peg peg = firstPeg(pivot, from, to, turn, world);
      double catches =
          peg == null ? Double.POSITIVE_INFINITY : timeInLine(pivot, peg.at(), from, to);

      // Take whichever happens first, and go on from there.
      if (straightens <= Math.min(1, catches)) {
        bends.remove(bends.size() - 1);
        from = from.toward(to, straightens);
      } else if (peg != null) {
        bends.add(new Bend(peg.at(), turn));
        from = from.toward(to, Math.max(0, catches));
      } else {
        break;
      }
    }
    mend(bends, to, world);
  }
  // endregion

  // region unwrap
  /** A bend remembers which way the rope went round it. When it would bend the other way, it is free. */
  private static double timeOfStraightening(List<Bend> bends, Vector2 from, Vector2 to) {
    if (bends.size() < 2) {
      return Double.POSITIVE_INFINITY;
    }
    Bend last = bends.get(bends.size() - 1);
    Vector2 before = bends.get(bends.size() - 2).at();
    double bendNow = last.at().minus(before).cross(from.minus(last.at())) * last.turn();
    double bendThen = last.at().minus(before).cross(to.minus(last.at())) * last.turn();
    return bendThen >= 0
        ? Double.POSITIVE_INFINITY
        : bendNow <= 0 ? 0 : bendNow / (bendNow - bendThen);
  }
  // endregion

  /** A small body can go round a corner within one tick, and not in the straight line that was assumed. */
  private static void mend(List<Bend> bends, Vector2 end, World world) {
    Vector2 pivot = bends.get(bends.size() - 1).at();
    Ray blocked = Ray.cast(world, end, pivot.minus(end));
    if (blocked == null || !holdsRope(blocked.collider())) {
      return;
    }
    pegs(Box.holding(List.of(pivot, end)).grown(1), world).stream()
        .filter(peg -> isInTheOpen(peg, world))
        .map(Peg::at)
        .sorted(Comparator.comparingDouble(
            at -> at.minus(pivot).length() + at.minus(end).length()))
        .filter(at -> Ray.cast(world, at, pivot.minus(at)) == null
            && Ray.cast(world, end, at.minus(end)) == null)
        .findFirst()
        .ifPresent(at ->
            bends.add(new Bend(at, (int) Math.signum(at.minus(pivot).cross(end.minus(at))))));
  }

  /** When, from 0 to 1, the loose end is on the line through two points. */
  private static double timeInLine(Vector2 pivot, Vector2 peg, Vector2 from, Vector2 to) {
    double before = peg.minus(pivot).cross(from.minus(pivot));
    double after = peg.minus(pivot).cross(to.minus(pivot));
    return before / (before - after);
  }

  /** Of pegs that are met together, as along a flat face, the furthest holds the rope. */
  private static @Nullable Peg firstPeg(
      Vector2 pivot, Vector2 from, Vector2 to, int turn, World world) {
    Peg first = null;
    double soonest = Double.POSITIVE_INFINITY;
    for (Peg peg : pegs(Box.holding(List.of(pivot, from, to)).grown(2 * CLEARANCE), world)) {
      Vector2 arm = peg.at().minus(pivot);
      double time = timeInLine(pivot, peg.at(), from, to);
      boolean swept = time >= -SAME_TIME
          && time <= 1
          && arm.length() > CLEARANCE / 100
          && arm.dot(from.toward(to, time).minus(peg.at())) > 0;
      boolean sooner = time < soonest - SAME_TIME
          || (time < soonest + SAME_TIME
              && first != null
              && arm.length() > first.at().minus(pivot).length());
      if (swept && sooner && arm.cross(peg.inward()) * turn > 0 && isInTheOpen(peg, world)) {
        first = peg;
        soonest = time;
      }
    }
    return first;
  }

  private static boolean isInTheOpen(Peg peg, World world) {
    Box speck = Box.around(peg.at(), new Vector2(peg.clearance(), peg.clearance()));
    return world.near(speck).stream()
        .noneMatch(solid -> holdsRope(solid) && speck.depthIn(solid.shape()) > 0);
  }

  static boolean holdsRope(Collider solid) {
    return solid.isFullySolid() && solid.mobility() == Collider.Mobility.FIXED;
  }

  /** Off each face of a corner, and between them. One more, right by it, catches a rope that was thrown that close. */
  private static List<Peg> pegs(Box area, World world) {
    List<Peg> pegs = new ArrayList<>();
    for (Collider solid : world.near(area)) {
      List<Vector2> corners = solid.shape().corners();
      for (int index = 0; index < corners.size() && holdsRope(solid); index++) {
        Vector2 one = solid.shape().normals().get(Math.floorMod(index - 1, corners.size()));
        Vector2 other = solid.shape().normals().get(index);
        for (Vector2 outward : List.of(one, one.plus(other).unit(), other)) {
          pegs.add(new Peg(
              corners.get(index).plus(outward.times(CLEARANCE)), outward.times(-1), CLEARANCE));
        }
        Vector2 between = one.plus(other).unit();
        pegs.add(new Peg(corners.get(index).plus(between.times(HAIR)), between.times(-1), HAIR));
      }
    }
    return pegs;
  }
}
