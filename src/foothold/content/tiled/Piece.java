package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One tile or object of a map, measured in cells.
 *
 * @param whole all of it. A tile's starts with the two top corners of its picture
 * @param shapes the parts of it that collide, if it says
 * @param marks what it says of itself, whatever its layer says
 * @param picture what the name of its image suggests
 * @param isTile whether it has a picture, in a tile layer or as an object
 */
record Piece(
    Outline whole, List<Outline> shapes, Marks marks, Optional<Clue> picture, boolean isTile) {
  private static final Outline SQUARE = Outline.of(new Box(0, 0, 1, 1));

  /** A tile drawn in an area, which {@code place} then takes to the map. */
  static Piece ofTile(Look look, Box area, UnaryOperator<Outline> place, Marks marks) {
    Box box = look.drawnIn(area);
    UnaryOperator<Outline> drawn = shape -> place.apply(shape.map(
        corner -> box.topLeft().plus(Outline.scaled(look.flips().applyTo(corner), box.size()))));
    return new Piece(
        drawn.apply(SQUARE),
        look.shapes().stream().map(drawn).toList(),
        marks,
        look.picture(),
        true);
  }

  static Piece ofShape(Outline whole, Marks marks) {
    return new Piece(whole, List.of(), marks, Optional.empty(), false);
  }

  List<Outline> solidParts() {
    return shapes.isEmpty() ? List.of(whole) : shapes;
  }

  /** Which way the top of its picture faces, once it is flipped and turned. */
  Side top() {
    List<Vector2> corners = whole.corners();
    return isTile ? Side.facing(corners.get(0).minus(corners.get(3))) : Side.TOP;
  }
}
