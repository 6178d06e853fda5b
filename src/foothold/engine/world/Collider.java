package foothold.engine.world;

import foothold.api.Polygon;
import foothold.api.Shape;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Vector2;
import foothold.technique.oneway.Openings;
import foothold.technique.platform.Motion;

/**
 * Something that blocks, as it is on one tick.
 *
 * @param id the same from tick to tick
 * @param part tells apart the pieces of one dented shape
 */
public record Collider(
    int id, int part, Shape shape, Mobility mobility, Motion motion, Openings openings)
    implements Solid {
  /** What, if anything, moves it. */
  public enum Mobility {
    FIXED,
    /** Its entity says where it goes, and nothing stops it. */
    DRIVEN,
    /** It falls and is pushed, by whatever physics the player's body has. */
    LOOSE
  }

  /** A technique hands back the solids that the engine gave it, and those are all colliders. */
  public static Collider of(Solid solid) {
    return (Collider) solid;
  }

  public static Collider fixed(int id, Shape shape, Openings openings) {
    return new Collider(id, 0, shape, Mobility.FIXED, Motion.NONE, openings);
  }

  /** Something that can move, at rest where it starts. */
  public static Collider movable(int id, Shape shape, Mobility mobility, Openings openings) {
    return new Collider(id, 0, shape, mobility, Motion.NONE, openings);
  }

  public Collider with(Shape newShape, Motion newMotion) {
    return new Collider(id, part, newShape, mobility, newMotion, openings);
  }

  /** The same collider a tick later, when it is {@code offset} from where it was at the {@code start}. */
  public Collider slid(Shape start, Vector2 offset) {
    return with(start.moved(offset), Motion.sliding(motion.to(), offset));
  }

  /** As {@link #slid}, but as if it had always been there. */
  public Collider put(Shape start, Vector2 offset) {
    return with(start.moved(offset), Motion.sliding(offset, offset));
  }

  public Shape shapeBeforeMoving() {
    return motion.undo(shape);
  }

  /** No point of it went further than this on the last tick. */
  public double furthestMoved() {
    return motion.moved().length()
        + Math.abs(motion.turned()) * (box().width() + box().height());
  }

  public boolean isLoose() {
    return mobility == Mobility.LOOSE;
  }

  public boolean mayBeSloped() {
    return shape instanceof Polygon;
  }

  @Override
  public boolean canBeDroppedThrough() {
    return !stops(Side.TOP) && !openings.isBarrier();
  }

  @Override
  public boolean isFullySolid() {
    return openings.faces().isEmpty();
  }

  @Override
  public boolean stops(Side bodySide) {
    return openings.stops(bodySide);
  }

  @Override
  public boolean stops(Side bodySide, Vector2 step) {
    return stops(bodySide) && openings.refuses(step);
  }
}
