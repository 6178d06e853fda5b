package foothold.api;

/** Something that a body can run into. Unless it says otherwise, it blocks from every side. */
public interface Solid {
  Shape shape();

  /** The smallest upright box that holds it. */
  default Box box() {
    return shape().bounds();
  }

  /** Whether it blocks this side of a body. A platform that can be jumped through stops only the bottom. */
  default boolean stops(Side bodySide) {
    return true;
  }

  /** The same, for a solid that also cares which way the body is moving. */
  default boolean stops(Side bodySide, Vector2 step) {
    return stops(bodySide);
  }

  /** Whether a body that stands on it may choose to drop through. */
  default boolean canBeDroppedThrough() {
    return false;
  }

  /** Whether there is no way into it at all. */
  default boolean isFullySolid() {
    return true;
  }
}
