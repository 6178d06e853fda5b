package foothold.content.tiled;

import foothold.api.Box;
import foothold.content.editing.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The entities of a level that is being built, up to as many as a scene can hold. */
final class Entities {
  private static final int MOST = 4000;

  /** An entity, as its type, its box, and its other lines of TOML. */
  private record Part(String type, Box box, String shape, String more) {}

  private final Set<String> warnings;
  private final List<Part> parts = new ArrayList<>();
  private int inGrid;
  private int refused;

  Entities(Set<String> warnings) {
    this.warnings = warnings;
  }

  void add(String type, Box box, String more) {
    add(new Part(type, box, "", more));
  }

  /** {@code shape} is the line of TOML that stands in for its box, or is empty. */
  void addSolid(Box box, String shape, String more) {
    add(new Part("solid", box, shape, more));
  }

  /** A row of like boxes becomes one. */
  private void add(Part part) {
    Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    if (last != null
        && List.of("solid", "spikes").contains(part.type())
        && part.shape().isEmpty()
        && last.equals(new Part(part.type(), last.box(), "", part.more()))
        && continuesRow(last.box(), part.box())) {
      parts.set(
          parts.size() - 1, new Part(part.type(), last.box().joined(part.box()), "", part.more()));
    } else if (isFull()) {
      refused++;
    } else {
      parts.add(part);
    }
  }

  static boolean continuesRow(Box row, Box next) {
    return Math.abs(row.right() - next.left()) < Box.TOUCH
        && row.top() == next.top()
        && row.bottom() == next.bottom();
  }

  /** A glyph such as a coin's is an entity too. */
  void countGlyph() {
    inGrid++;
  }

  boolean isFull() {
    boolean full = parts.size() + inGrid >= MOST;
    if (full) {
      warnings.add("after " + MOST
          + " entities, ground is rounded to whole tiles and anything else is left out");
    }
    return full;
  }

  /** How many there has been no room for. */
  int refused() {
    return refused;
  }

  String tables() {
    return parts.stream()
        .map(part -> "\n[[entity]]\ntype = \"" + part.type() + "\"\n"
            + (part.shape().isEmpty()
                ? "at = " + Literals.pair(part.box().topLeft()) + "\nsize = "
                    + Literals.pair(part.box().size()) + "\n"
                : part.shape())
            + part.more())
        .collect(Collectors.joining());
  }
}
