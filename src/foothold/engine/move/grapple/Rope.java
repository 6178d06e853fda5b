package foothold.engine.move.grapple;

import foothold.api.Vector2;
import foothold.engine.geometry.Polyline;
import foothold.engine.tuning.Range;
import foothold.engine.world.Collider;
import foothold.engine.world.Ray;
import foothold.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rope that is hooked on: its length, and the bends between the hook and the player. */
public final class Rope {
  /** However much is wrapped, this much is left to swing on. */
  private static final double LEAST_FREE = 0.05;

  private final List<Wrapping.Bend> bends = new ArrayList<>();
  private Collider hookedTo;
  private Vector2 end;
  private double length;

  Rope(Ray hit, Vector2 end, Range limits) {
    bends.add(new Wrapping.Bend(hit.point().plus(hit.normal().times(WrapsCorners.CLEARANCE)), 0));
    hookedTo = hit.collider();
    this.end = end;
    length = limits.clamp(path().length());
  }

  /** The hook goes along with whatever it is in. */
  void followAnchor(World world) {
    hookedTo = world.latest(hookedTo);
    bends.set(0, new Wrapping.Bend(hook().plus(hookedTo.motion().at(hook())), 0));
  }

  void moveEnd(Vector2 to, Wrapping wrapping, World world) {
    wrapping.follow(bends, end, to, world);
    end = to;
  }

  /** Only fixed things are wrapped. One that moves into the rope, or drags it into a wall, cuts it. */
  boolean isCut(World world) {
    List<Vector2> points = path().points();
    for (int leg = 1; leg < points.size(); leg++) {
      Ray ray = Ray.cast(world, points.get(leg), points.get(leg - 1).minus(points.get(leg)));
      boolean dragged = leg == 1 && !WrapsCorners.holdsRope(hookedTo);
      if (ray != null
          && (dragged || !WrapsCorners.holdsRope(ray.collider()))
          && ray.point().minus(hook()).length() > LEAST_FREE) {
        return true;
      }
    }
    return false;
  }

  /** Whether any leg goes through something solid. */
  public boolean crossesSolid(World world) {
    List<Vector2> points = path().points();
    return IntStream.range(1, points.size())
        .anyMatch(leg ->
            Ray.cast(world, points.get(leg), points.get(leg - 1).minus(points.get(leg))) != null);
  }

  /** From the hook to the player. */
  public Polyline path() {
    return new Polyline(
        Stream.concat(bends.stream().map(Wrapping.Bend::at), Stream.of(end)).toList());
  }

  public Vector2 hook() {
    return bends.get(0).at();
  }

  // region pivot
  /** The body swings from the last bend, on whatever rope is left. */
  public Vector2 pivot() {
    return bends.get(bends.size() - 1).at();
  }

  public double freeLength() {
    double wrapped = path().length() - end.minus(pivot()).length();
    return Math.max(LEAST_FREE, length - wrapped);
  }
  // endregion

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
