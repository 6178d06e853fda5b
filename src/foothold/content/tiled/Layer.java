package foothold.content.tiled;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * A layer of tiles or of objects.
 *
 * @param name with those of its groups in front
 * @param clue its own, or else that of a group that it is in
 * @param filled the share of its cells that hold a tile; 0 for objects
 * @param pieces hands over each of its pieces. They are not kept, as there can be millions
 */
record Layer(
    String name,
    Marks marks,
    Optional<Clue> clue,
    double filled,
    Consumer<Consumer<Piece>> pieces) {
  boolean holdsTiles() {
    return filled > 0;
  }

  boolean suggests(Role role) {
    return clue.filter(found -> found.role() == role).isPresent();
  }
}
