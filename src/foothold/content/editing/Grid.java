package foothold.content.editing;

import foothold.technique.editing.Cell;
import foothold.technique.editing.Painting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map's glyphs, in rows of equal length. It never changes: each operation makes a new one. */
public record Grid(List<String> rows) {
  public static final char EMPTY = '.';

  public static Grid of(List<String> ragged) {
    int width = ragged.stream().mapToInt(String::length).max().orElse(0);
    return new Grid(ragged.stream()
        .map(row -> row.toUpperCase(Locale.ROOT).replace(' ', EMPTY) + blank(width - row.length()))
        .toList());
  }

  private static String blank(int length) {
    return String.valueOf(EMPTY).repeat(length);
  }

  public int width() {
    return rows.get(0).length();
  }

  public int height() {
    return rows.size();
  }

  public boolean holds(Cell cell) {
    return cell.column() >= 0
        && cell.column() < width()
        && cell.row() >= 0
        && cell.row() < height();
  }

  public char at(Cell cell) {
    return holds(cell) ? rows.get(cell.row()).charAt(cell.column()) : EMPTY;
  }

  public Optional<Cell> find(char glyph) {
    return IntStream.range(0, height())
        .filter(row -> rows.get(row).indexOf(glyph) >= 0)
        .mapToObj(row -> new Cell(rows.get(row).indexOf(glyph), row))
        .findFirst();
  }

  /** Paints every cell between two corners. Whatever lies off the map is left out. */
  public Grid rectangle(Cell one, Cell other, char glyph) {
    int left = Math.max(0, Math.min(one.column(), other.column()));
    int end = Math.min(width(), Math.max(one.column(), other.column()) + 1);
    int bottom = Math.min(height() - 1, Math.max(one.row(), other.row()));
    List<String> painted = new ArrayList<>(rows);
    for (int row = Math.max(0, Math.min(one.row(), other.row()));
        row <= bottom && left < end;
        row++) {
      painted.set(
          row,
          rows.get(row).substring(0, left)
              + String.valueOf(glyph).repeat(end - left)
              + rows.get(row).substring(end));
    }
    return new Grid(List.copyOf(painted));
  }

  public Grid line(Cell from, Cell to, char glyph) {
    Grid painted = this;
    for (Cell cell : Painting.line(from, to)) {
      painted = painted.rectangle(cell, cell, glyph);
    }
    return painted;
  }

  public Grid fill(Cell start, char glyph) {
    if (!holds(start)) {
      return this;
    }
    char[][] painted = rows.stream().map(String::toCharArray).toArray(char[][]::new);
    Painting.fill(painted, start, glyph);
    return new Grid(Stream.of(painted).map(String::new).toList());
  }

  /** The part that starts at a corner, which may lie off the map, and has a size. */
  Grid window(Cell corner, int width, int height) {
    return new Grid(IntStream.range(0, height)
        .mapToObj(row -> {
          StringBuilder glyphs = new StringBuilder();
          IntStream.range(0, width)
              .forEach(column ->
                  glyphs.append(at(new Cell(corner.column() + column, corner.row() + row))));
          return glyphs.toString();
        })
        .toList());
  }

  public String toml() {
    return "'''\n" + String.join("\n", rows) + "\n'''";
  }
}
