package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.List;
import java.util.Optional;

/**
 * One tile of a tileset, with the flips that it was placed with.
 *
 * @param size of its picture, in pixels and before any flip
 * @param shapes the parts of it that collide, in a square of side 1 and before any flip
 * @param sources the elements that say what it is: the tile, and then its shapes
 * @param picture what the name of its image suggests
 */
record Look(
    Vector2 size,
    Drawing drawing,
    Flips flips,
    List<Outline> shapes,
    List<Element> sources,
    Marks marks,
    Optional<Clue> picture) {

  /** Where its picture lands, when it is given an area to be drawn in. */
  Box drawnIn(Box area) {
    Vector2 scale = drawing.scale(size, area.size());
    Vector2 drawn = Outline.scaled(size, scale);
    Vector2 middle = area.middle().plus(Outline.scaled(drawing.offset(), scale));
    if (!flips.diagonally()) {
      return Box.around(middle, drawn);
    }
    // The area swaps its sides as well, and keeps its bottom left corner.
    double shift = (area.height() - area.width()) / 2;
    return Box.around(middle.plus(new Vector2(shift, shift)), new Vector2(drawn.y(), drawn.x()));
  }
}
