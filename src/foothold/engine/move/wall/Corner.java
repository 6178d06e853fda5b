package foothold.engine.move.wall;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Slopes;
import foothold.engine.move.MoveContext;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.wall.Ledges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A top corner of something solid, with the open air on the player's side. {@code toward} is -1 or 1. */
public record Corner(Vector2 point, int toward, Collider solid) {

  private static final double SPECK = 0.01;

  /** The corners that lie in an area, highest first. */
  static List<Corner> within(Box area, int toward, MoveContext now) {
    List<Corner> found = new ArrayList<>();
    for (Collider solid : now.world().near(area)) {
      List<Vector2> points = solid.shape().corners();
      for (int index = 0; index < points.size() && solid.isFullySolid(); index++) {
        // Going clockwise, a wall on the right comes before its top, and one on the left after it.
        Vector2 before = solid.shape().normals().get(Math.floorMod(index - 1, points.size()));
        Vector2 after = solid.shape().normals().get(index);
        boolean isCorner =
            Slopes.sideBlocked(toward > 0 ? after : before, now.context().tuning()) == Side.BOTTOM
                && Slopes.sideBlocked(toward > 0 ? before : after, now.context().tuning())
                    == Side.leading(Axis.X, toward);
        if (isCorner && area.contains(points.get(index))) {
          found.add(new Corner(points.get(index), toward, solid));
        }
      }
    }
    found.sort(Comparator.comparingDouble(corner -> corner.point().y()));
    return found;
  }

  /** The same corner on this tick, if its solid has moved. */
  Corner latest(World world) {
    Collider now = world.latest(solid);
    return new Corner(point.plus(now.motion().at(point)), toward, now);
  }

  /** Where the corner was when the body last moved. */
  Vector2 before() {
    return point.minus(solid.motion().at(point));
  }

  Vector2 hangingFeet(Vector2 size) {
    return Ledges.hangingFeet(before(), toward, size);
  }

  /** A sloping top is higher further in, so the feet are lifted to clear it. */
  Vector2 standingFeet(MoveContext now) {
    Vector2 size = now.box().size();
    Box box = Box.standingOn(point.plus(new Vector2(toward * size.x() / 2, 0)), size);
    double lift = Math.max(0, -box.gapTo(solid.shape(), Side.BOTTOM));
    // The slope may be another solid that begins at this corner, such as a tile on top of a wall.
    Box justAbove =
        Box.around(point.plus(new Vector2(toward * SPECK, -4 * SPECK)), new Vector2(SPECK, SPECK));
    if (now.world().depthOf(justAbove) == 0) {
      List<Collider> near = now.world().near(box);
      double most = size.x() * Slopes.steepestFloor(near, now.context().tuning()) + Box.TOUCH;
      for (Collider slope : now.world().near(box.stretched(new Vector2(0, -most)))) {
        double rise = -box.gapTo(slope.shape(), Side.BOTTOM);
        if (slope.mayBeSloped()
            && slope.isFullySolid()
            && rise <= most
            && box.shared(slope.box(), Axis.X) > Box.TOUCH) {
          lift = Math.max(lift, rise);
        }
      }
    }
    return before().plus(new Vector2(toward * size.x() / 2, -lift));
  }

  /** Every tile of a wall has top corners. A ledge is one that the body could stand on. */
  public boolean hasRoomAbove(MoveContext now) {
    Vector2 size = now.box().size();
    Box standing = Box.standingOn(standingFeet(now).plus(point.minus(before())), size);
    return Ledges.hasRoom(standing, toward, now.world());
  }

  Contact asContact() {
    Side side = Side.leading(Axis.X, toward);
    return new Contact(side, side.opposite().outward(), point, solid);
  }
}
