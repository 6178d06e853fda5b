package foothold.content.tiled;

import foothold.api.Vector2;

/** How a tile is mirrored, which the top bits of its id say. */
record Flips(boolean sideways, boolean upsideDown, boolean diagonally) {
  static Flips of(int gid) {
    return new Flips((gid & 0x8000_0000) != 0, (gid & 0x4000_0000) != 0, (gid & 0x2000_0000) != 0);
  }

  /** Takes a point in a square of side 1. The diagonal flip comes first. */
  Vector2 applyTo(Vector2 point) {
    Vector2 turned = diagonally ? new Vector2(point.y(), point.x()) : point;
    return new Vector2(
        sideways ? 1 - turned.x() : turned.x(), upsideDown ? 1 - turned.y() : turned.y());
  }
}
