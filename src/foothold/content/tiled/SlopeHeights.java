package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A slope that a tile gives as two properties: the ground's height at each side, in pixels above the tile's bottom. */
final class SlopeHeights {
  private static final Pattern LEFT = side("left");
  private static final Pattern RIGHT = side("right");

  private SlopeHeights() {}

  /** Doubled letters are single by now, so "LeftTop" is "leftop". */
  private static Pattern side(String side) {
    return Pattern.compile("^(slope)?(" + side + "(op|height)|height" + side + ")$");
  }

  static boolean reads(Property property) {
    return property.isCalled(LEFT) || property.isCalled(RIGHT);
  }

  /** Its outline in a square of side 1, for a tile that is {@code tall} pixels high. */
  static Optional<Outline> of(Marks marks, double tall, Set<String> warnings) {
    if (marks.properties().stream().noneMatch(SlopeHeights::reads)) {
      return Optional.empty();
    }
    Optional<Double> left = share(marks.property(LEFT), tall, warnings);
    Optional<Double> right = share(marks.property(RIGHT), tall, warnings);
    if (left.isEmpty() || right.isEmpty() || left.get() + right.get() == 0) {
      return Optional.empty();
    }
    List<Vector2> corners = Stream.of(
            new Vector2(0, 1 - left.get()),
            new Vector2(1, 1 - right.get()),
            new Vector2(1, 1),
            new Vector2(0, 1))
        .distinct()
        .toList();
    return Optional.of(new Outline(corners, true));
  }

  private static Optional<Double> share(
      Optional<Property> written, double tall, Set<String> warnings) {
    if (written.isEmpty()) {
      // Tiled leaves out a property that has its class's default value.
      return Optional.of(0.0);
    }
    Optional<Double> height =
        written.get().number().filter(pixels -> pixels >= 0 && pixels <= tall);
    if (height.isEmpty()) {
      warnings.add(written
          .get()
          .complaint("is not a height from 0 to " + Decimals.text(tall)
              + " pixels, so the tile is a square"));
    }
    return height.map(pixels -> pixels / tall);
  }
}
