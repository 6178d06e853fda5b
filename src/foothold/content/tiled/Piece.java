package foothold.content.tiled;

import foothold.api.Box;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One tile or object of a map, measured in cells.
 *
 * @param whole all of it
 * @param shapes the parts of it that collide, if it says
 * @param clue what it says of itself, whatever its layer says
 * @param picture what the name of its image suggests
 */
record Piece(Outline whole, List<Outline> shapes, Optional<Clue> clue, Optional<Clue> picture) {
  /** A tile stretched over a box, which {@code place} then takes to the map. */
  static Piece of(Tileset.Look look, Box box, UnaryOperator<Outline> place, Optional<Clue> own) {
    return new Piece(
        place.apply(Outline.of(box)),
        look.shapes().stream()
            .map(shape -> place.apply(
                shape.map(corner -> box.topLeft().plus(Outline.scaled(corner, box.size())))))
            .toList(),
        own.or(look::clue),
        look.picture());
  }

  List<Outline> solidParts() {
    return shapes.isEmpty() ? List.of(whole) : shapes;
  }
}
