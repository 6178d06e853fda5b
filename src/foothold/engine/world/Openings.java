package foothold.engine.world;

import foothold.api.Side;
import foothold.api.Vector2;
import java.util.EnumSet;
import java.util.Set;

/**
 * The ways into a collider.
 *
 * @param faces those through which a body may enter
 * @param passable for a barrier, the direction it may be crossed in; otherwise zero
 */
public record Openings(Set<Side> faces, Vector2 passable) {
  public static final Openings NONE = through(Set.of());
  public static final Openings ALL = through(Set.of(Side.values()));
  public static final Openings JUMP_THROUGH = through(Set.of(Side.BOTTOM, Side.LEFT, Side.RIGHT));

  public static Openings through(Set<Side> faces) {
    return new Openings(faces, Vector2.ZERO);
  }

  // region barrier
  /** Only the faces on the far side are closed: those that point the passable way. */
  public static Openings barrier(Vector2 passable) {
    Set<Side> open = EnumSet.allOf(Side.class);
    open.removeIf(face -> face.outward().dot(passable) > 0);
    return new Openings(open, passable);
  }

  /** A dot product is negative when two directions oppose each other. */
  public boolean refuses(Vector2 step) {
    return !isBarrier() || step.dot(passable) < 0;
  }
  // endregion

  public boolean isBarrier() {
    return !passable.isZero();
  }

  public Openings and(Side face) {
    Set<Side> more = EnumSet.of(face);
    more.addAll(faces);
    return new Openings(more, passable);
  }
}
