package foothold.technique.rope;

import foothold.api.Box;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.slope.Separation;
import java.util.ArrayList;
import java.util.List;

/**
 * A place just off the corner of a solid, where a rope can bend.
 *
 * @param inward the direction from there into the solid
 * @param clearance how far it is from the corner
 */
public record Peg(Vector2 at, Vector2 inward, double clearance) {
  /** A rope is held this far off a surface, so rounding cannot put it in. */
  public static final double CLEARANCE = 0.01;

  private static final double HAIR = 2e-5;

  /** Each corner has a peg off each of its faces, and one between those. */
  static List<Peg> in(Box area, Solids level) {
    List<Peg> pegs = new ArrayList<>();
    for (Solid solid : level.in(area)) {
      List<Vector2> corners = solid.shape().corners();
      List<Vector2> normals = solid.shape().normals();
      for (int index = 0; index < corners.size(); index++) {
        Vector2 one = normals.get(Math.floorMod(index - 1, corners.size()));
        Vector2 other = normals.get(index);
        Vector2 between = one.plus(other).unit();
        for (Vector2 outward : List.of(one, between, other)) {
          pegs.add(off(corners.get(index), outward, CLEARANCE));
        }
        // This one catches a rope that was thrown right past the corner.
        pegs.add(off(corners.get(index), between, HAIR));
      }
    }
    return pegs;
  }

  private static Peg off(Vector2 corner, Vector2 outward, double distance) {
    Vector2 at = corner.plus(outward.times(distance));
    return new Peg(at, outward.times(-1), distance);
  }

  /** The corner of one tile is often buried in the next. */
  boolean isInTheOpen(Solids level) {
    Box speck = Box.around(at, new Vector2(clearance, clearance));
    return Separation.depthOf(speck, level) == 0;
  }

  /** When, from 0 to 1, a rope's end passes the line from pivot to here. */
  double timeInLine(Vector2 pivot, Vector2 from, Vector2 to) {
    double before = at.minus(pivot).cross(from.minus(pivot));
    double after = at.minus(pivot).cross(to.minus(pivot));
    return before / (before - after);
  }
}
