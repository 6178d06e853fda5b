package foothold.content.tiled;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * A layer of tiles or of objects.
 *
 * @param name with those of its groups in front
 * @param filled the share of its cells that hold a tile; 0 for objects
 * @param pieces hands over each of its pieces. They are not kept, as there can be millions
 */
record Layer(String name, Optional<Clue> clue, double filled, Consumer<Consumer<Piece>> pieces) {}
