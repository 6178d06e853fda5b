package foothold.content.tiled;

import java.util.List;
import java.util.stream.Stream;

/**
 * One way in which the level may differ from its map.
 *
 * @param why whole sentences
 * @param parts what it is true of, the most numerous first. There are none if it is about the whole map
 */
public record Finding(String why, List<Part> parts) {
  private static final int MOST_SHOWN = 12;

  /** Some tiles or objects, mostly under the name of their {@link Guess}. */
  public record Part(String name, int count) {}

  /** How many tiles and objects it is true of. */
  public int count() {
    return parts.stream().mapToInt(Part::count).sum();
  }

  /** Its parts, with the end of a long list added up as one. */
  public List<Part> summary() {
    if (parts.size() <= MOST_SHOWN) {
      return parts;
    }
    Finding rest = new Finding(why, parts.subList(MOST_SHOWN - 1, parts.size()));
    Part others = new Part("others, under " + rest.parts.size() + " more names", rest.count());
    return Stream.concat(parts.stream().limit(MOST_SHOWN - 1), Stream.of(others))
        .toList();
  }
}
