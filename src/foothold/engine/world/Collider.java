package foothold.engine.world;

import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Polygon;
import foothold.engine.geometry.Shape;

/**
 * Something that blocks, as it is on one tick.
 *
 * @param id the same from tick to tick
 * @param part tells apart the pieces of one dented shape
 */
public record Collider(
    int id, int part, Shape shape, Mobility mobility, Motion motion, Openings openings) {
  /** What, if anything, moves it. */
  public enum Mobility {
    FIXED,
    /** Its entity says where it goes, and nothing stops it. */
    DRIVEN,
    /** It falls and is pushed, by whatever physics the player's body has. */
    LOOSE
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

  public Box box() {
    return shape.bounds();
  }

  public Shape shapeBeforeMoving() {
    return motion.undo(shape);
  }

  /** No point of it went further than this on the last tick. */
  double furthestMoved() {
    return motion.moved().length()
        + Math.abs(motion.turned()) * (box().width() + box().height());
  }

  public boolean isLoose() {
    return mobility == Mobility.LOOSE;
  }

  public boolean mayBeSloped() {
    return shape instanceof Polygon;
  }

  public boolean isFullySolid() {
    return openings.faces().isEmpty();
  }

  // region stops
  /** The body's bottom side meets the top face, its left side the right face, and so on. */
  public boolean stops(Side bodySide) {
    return !openings.faces().contains(bodySide.opposite());
  }
  // endregion

  public boolean stops(Side bodySide, Vector2 step) {
    return stops(bodySide) && openings.refuses(step);
  }
}
