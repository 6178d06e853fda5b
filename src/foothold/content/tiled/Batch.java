package foothold.content.tiled;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pieces of one layer that say the same of themselves, and so are read alike: every copy of a
 * tile, or a single object.
 *
 * @param own the best of their clues
 * @param blocks whether they say that they are solid, whatever else they are
 * @param kills whether they would be deadly as a hazard, and not only hurt
 */
record Batch(
    Layer layer, Piece first, int count, Optional<Clue> own, boolean blocks, boolean kills) {
  static Batch of(Layer layer, Piece first, int count) {
    Optional<Clue> picture = layer.suggests(Role.SOLID) ? first.picture() : Optional.empty();
    Optional<Clue> said = first.marks().clue().filter(clue -> hasABearing(clue, layer));
    Optional<Clue> own =
        said.filter(clue -> picture.filter(clue::givesWayTo).isEmpty()).or(() -> picture);
    return new Batch(
        layer,
        first,
        count,
        own.map(clue -> asALine(clue, first.whole())),
        first.marks().blocks() || (own.isEmpty() && layer.marks().blocks()),
        Stream.of(first.marks().clues().stream(), picture.stream(), layer.clue().stream())
            .flatMap(clues -> clues)
            .anyMatch(Clue::kills));
  }

  /** That a thing is not a platform matters only in a layer of platforms. */
  private static boolean hasABearing(Clue clue, Layer layer) {
    return !clue.isDenial()
        || clue.isAboutCollision()
        || layer.clue().filter(inherited -> !clue.givesWayTo(inherited)).isPresent();
  }

  /** A platform that is only a line has no underside to hit. */
  private static Clue asALine(Clue clue, Outline shape) {
    return !shape.closed()
            && !shape.isPoint()
            && clue.role() == Role.SOLID
            && clue.isAboutAPlatform()
        ? new Clue(Role.ONE_WAY, clue.sign() + ", a line", clue.source(), false)
        : clue;
  }

  Marks marks() {
    return first.marks();
  }

  /** Their own clue, unless it is a property that says less than the layer does, as "collides" in "Lava". */
  Optional<Clue> decisive() {
    return own.filter(clue -> clue.source() == Clue.Source.CLASS
        || clue.source() == Clue.Source.NAME
        || layer.suggests(Role.START)
        || layer.clue().filter(clue::givesWayTo).isEmpty());
  }

  Optional<Clue> clue() {
    return decisive().or(layer::clue);
  }

  boolean suggests(Role role) {
    return clue().filter(found -> found.role() == role).isPresent();
  }

  boolean isGround() {
    return suggests(Role.SOLID) || suggests(Role.ONE_WAY);
  }

  boolean moves() {
    return Motion.moves(marks(), layer);
  }

  /** The layer's name, and then the clue that sets these apart in it. */
  String title() {
    return layer.name() + own.map(clue -> ": " + clue.sign()).orElse("");
  }
}
