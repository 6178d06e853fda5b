package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.Spelling;

/**
 * A tileset's settings for where, and how large, its tiles are drawn.
 *
 * @param offset in the picture's own pixels, so it grows with the picture
 * @param anchor where a tile object's position is, in a square of side 1
 * @param fitsGrid whether a tile layer draws them at the size of a cell, and not at their own
 * @param keepsAspect whether a resized one keeps its proportions, in the middle of its area
 */
record Drawing(Vector2 offset, Vector2 anchor, boolean fitsGrid, boolean keepsAspect) {
  static Drawing of(Element tileset) {
    return new Drawing(
        tileset
            .first("tileoffset")
            .map(offset -> offset.pair("x", "y", Vector2.ZERO))
            .orElse(Vector2.ZERO),
        anchor(Spelling.fold(tileset.text("objectalignment"))),
        Spelling.fold(tileset.text("tilerendersize")).equals("grid"),
        Spelling.fold(tileset.text("fillmode")).equals("preserve-aspect-fit"));
  }

  private static Vector2 anchor(String alignment) {
    if (alignment.isEmpty() || alignment.equals("unspecified")) {
      return new Vector2(0, 1);
    }
    return new Vector2(
        alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
        alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
  }

  /** How much a picture is stretched each way, to go in an area. */
  Vector2 scale(Vector2 picture, Vector2 area) {
    double across = area.x() / picture.x();
    double down = area.y() / picture.y();
    double least = Math.min(across, down);
    return keepsAspect ? new Vector2(least, least) : new Vector2(across, down);
  }
}
