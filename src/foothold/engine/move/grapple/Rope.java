package foothold.engine.move.grapple;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.api.Wrapping;
import foothold.engine.tuning.Range;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.platform.Polyline;
import foothold.technique.rope.BentRope;
import foothold.technique.rope.Peg;
import foothold.technique.rope.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A rope that is hooked on: its length, and the bends between the hook and the player. */
public final class Rope {
  /** A solid this near to the hook is the one that it is stuck in. */
  private static final double AT_THE_HOOK = 0.05;

  private final List<Wrapping.Bend> bends = new ArrayList<>();
  private Collider hookedTo;
  private Vector2 end;
  private double length;

  Rope(Ray hit, Vector2 end, Range limits) {
    bends.add(new Wrapping.Bend(hit.point().plus(hit.normal().times(Peg.CLEARANCE)), 0));
    hookedTo = Collider.of(hit.solid());
    this.end = end;
    length = limits.clamp(path().length());
  }

  /** The hook goes along with whatever it is in. */
  void followAnchor(World world) {
    hookedTo = world.latest(hookedTo);
    bends.set(0, new Wrapping.Bend(hook().plus(hookedTo.motion().at(hook())), 0));
    // A corner that the rope was bent round may have been broken.
    bends
        .subList(1, bends.size())
        .removeIf(bend -> !Lists.any(
            world.near(Box.at(bend.at(), Vector2.ZERO).grown(AT_THE_HOOK)), Rope::holdsRope));
  }

  boolean isHooked() {
    return hookedTo.isFullySolid();
  }

  void moveEnd(Vector2 to, Wrapping wrapping, World world) {
    wrapping.follow(
        bends, end, to, (box, step) -> Lists.only(world.along(box, step), Rope::holdsRope));
    end = to;
  }

  private static boolean holdsRope(Collider solid) {
    return solid.isFullySolid() && solid.mobility() == Collider.Mobility.FIXED;
  }

  /** Only fixed things are wrapped. One that moves into the rope, or drags it into a wall, cuts it. */
  boolean isCut(World world) {
    List<Vector2> points = path().points();
    for (int leg = 1; leg < points.size(); leg++) {
      Ray ray = Ray.cast(world, points.get(leg), points.get(leg - 1).minus(points.get(leg)))
          .orElse(null);
      boolean dragged = leg == 1 && !holdsRope(hookedTo);
      if (ray != null
          && (dragged || !holdsRope(Collider.of(ray.solid())))
          && ray.point().minus(hook()).length() > AT_THE_HOOK) {
        return true;
      }
    }
    return false;
  }

  /** Whether any leg goes through something solid. */
  public boolean crossesSolid(World world) {
    List<Vector2> points = path().points();
    return IntStream.range(1, points.size())
        .anyMatch(
            leg -> Ray.cast(world, points.get(leg), points.get(leg - 1).minus(points.get(leg)))
                .isPresent());
  }

  /** From the hook to the player. */
  public Polyline path() {
    return new BentRope(bends, end).path();
  }

  public Vector2 hook() {
    return bends.get(0).at();
  }

  public Vector2 pivot() {
    return new BentRope(bends, end).pivot();
  }

  public double freeLength() {
    return new BentRope(bends, end).freeLength(length);
  }

  public int bends() {
    return bends.size() - 1;
  }

  public double length() {
    return length;
  }

  void setLength(double newLength) {
    length = newLength;
  }
}
