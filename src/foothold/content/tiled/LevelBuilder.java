package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.content.editing.Grid;
import foothold.content.editing.Literals;
import foothold.engine.world.TileMap;
import foothold.technique.editing.Cell;
import foothold.technique.slope.Contour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds pieces into a level: as glyphs where they fit the grid, and as entities where they do not. */
final class LevelBuilder {
  /** In cells. Maps are drawn by hand, so an edge this near to the grid was meant to be on it. */
  private static final double NEAR = 0.04;

  private static final double THINNEST = 0.1;
  private static final int MOST_CORNERS = 200;
  private static final int MOST_ENTITIES = 4000;
  private static final String ONE_WAY = "allow_from = [\"below\", \"left\", \"right\"]\n";

  /** An entity, as its type, its box, and its other lines of TOML. */
  private record Part(String type, Box box, String shape, String more) {}

  private final char[][] cells;
  private final Vector2 origin;
  private final Set<String> warnings;
  private final List<Part> parts = new ArrayList<>();
  private int glyphEntities;

  LevelBuilder(Box extent, Set<String> warnings) {
    this.origin = extent.topLeft();
    this.warnings = warnings;
    cells = new char[(int) extent.height()][(int) extent.width()];
    Stream.of(cells).forEach(row -> Arrays.fill(row, Grid.EMPTY));
  }

  void build(Piece piece, Role role) {
    Box box = inLevel(piece.whole()).bounds();
    switch (role) {
      case SOLID, ONE_WAY ->
        piece.solidParts().forEach(shape -> blocking(inLevel(shape), role == Role.ONE_WAY));
      case LADDER -> paint(box, 'H');
      case WATER -> paint(box, '~');
      case HAZARD ->
        add(new Part("spikes", thickened(inLevel(piece.solidParts().get(0)).bounds()), "", ""));
      case COIN -> coin(box.middle());
      case BLOCK -> add(new Part("block", sized(box), "", ""));
      case ENEMY -> add(new Part("walker", Box.standingOn(box.feet(), new Vector2(1, 1)), "", ""));
      case EXIT -> add(new Part("exit", sized(box), "", "coins = 0\n"));
      case START, IGNORED -> {}
    }
  }

  private Outline inLevel(Outline outline) {
    return outline.map(
        corner -> new Vector2(tidy(corner.x() - origin.x()), tidy(corner.y() - origin.y())));
  }

  private static double tidy(double cells) {
    return Math.abs(cells - Math.rint(cells)) < NEAR
        ? Math.rint(cells) + 0.0
        : Math.rint(cells * 1000) / 1000;
  }

  private void blocking(Outline shape, boolean oneWay) {
    List<Vector2> corners = shape.corners();
    if (shape.closed()) {
      area(corners, oneWay);
      return;
    }
    for (int index = 1; index < corners.size(); index++) {
      Vector2 from = corners.get(index - 1);
      Vector2 to = corners.get(index);
      Vector2 depth = Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y())
          ? new Vector2(0, 2 * THINNEST)
          : new Vector2(THINNEST, 0);
      area(List.of(from, to, to.plus(depth), from.plus(depth)), oneWay);
    }
  }

  private void area(List<Vector2> written, boolean oneWay) {
    int stride = 1 + (written.size() - 1) / MOST_CORNERS;
    Contour contour = new Contour(IntStream.range(0, written.size())
            .filter(index -> index % stride == 0)
            .mapToObj(written::get)
            .toList())
        .tidied();
    List<Vector2> corners = contour.corners();
    Box box = Box.holding(written);
    boolean square = corners.size() < 3
        || contour.area() < 0.01
        || (corners.size() == 4 && box.corners().containsAll(corners));
    if (contour.crossesItself()) {
      warnings.add("a polygon that crosses itself has become the box around it");
      square = true;
    }
    boolean oneCell = isOnGrid(box) && box.size().equals(new Vector2(1, 1));
    if ((square && isOnGrid(box) && (!oneWay || box.height() == 1)) || isFull()) {
      paint(box, oneWay ? '=' : '#');
    } else if (oneCell
        && !oneWay
        && corners.size() == 3
        && box.corners().containsAll(corners)
        && corners.containsAll(box.corners().subList(2, 4))) {
      paint(box, corners.contains(box.topLeft()) ? '\\' : '/');
    } else {
      add(new Part(
          "solid",
          thickened(box),
          square ? "" : "points = " + Literals.points(corners) + "\n",
          oneWay ? ONE_WAY : ""));
    }
  }

  private static boolean isOnGrid(Box box) {
    return box.width() > 0
        && box.height() > 0
        && box.corners().stream().allMatch(corner -> corner.x() % 1 == 0 && corner.y() % 1 == 0);
  }

  /** A floor may have been drawn with no height at all. */
  private static Box thickened(Box box) {
    return Box.at(
        box.topLeft(),
        new Vector2(Math.max(THINNEST, box.width()), Math.max(THINNEST, box.height())));
  }

  private static Box sized(Box box) {
    return box.size().isZero() ? Box.standingOn(box.feet(), new Vector2(1, 1)) : thickened(box);
  }

  /** Paints each cell that a box covers most of, and at least one. Nothing but rock goes over rock. */
  void paint(Box box, char glyph) {
    Box middle = Box.around(
        box.middle(),
        new Vector2(Math.max(0, box.width() - 0.99), Math.max(0, box.height() - 0.99)));
    for (int row = Math.max(0, TileMap.cell(middle.top()));
        row <= Math.min(cells.length - 1, middle.bottom());
        row++) {
      for (int column = Math.max(0, TileMap.cell(middle.left()));
          column <= Math.min(cells[row].length - 1, middle.right());
          column++) {
        cells[row][column] = cells[row][column] == '#' && glyph != 'H' ? '#' : glyph;
      }
    }
  }

  private void coin(Vector2 middle) {
    Cell cell = Cell.at(middle);
    boolean inside = cell.row() >= 0
        && cell.row() < cells.length
        && cell.column() >= 0
        && cell.column() < cells[0].length;
    if (inside
        && middle.equals(cell.middle())
        && cells[cell.row()][cell.column()] == Grid.EMPTY
        && !isFull()) {
      cells[cell.row()][cell.column()] = 'O';
      glyphEntities++;
    } else {
      add(new Part("coin", Box.around(middle, new Vector2(1, 1)), "", ""));
    }
  }

  /** A row of like boxes becomes one. */
  private void add(Part part) {
    Part last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    Box box = part.box();
    if (last != null
        && List.of("solid", "spikes").contains(part.type())
        && part.shape().isEmpty()
        && last.equals(new Part(part.type(), last.box(), "", part.more()))
        && Math.abs(last.box().right() - box.left()) < Box.TOUCH
        && last.box().top() == box.top()
        && last.box().bottom() == box.bottom()) {
      parts.set(
          parts.size() - 1,
          new Part(
              part.type(), last.box().stretched(new Vector2(box.width(), 0)), "", part.more()));
    } else if (!isFull()) {
      parts.add(part);
    }
  }

  private boolean isFull() {
    boolean full = parts.size() + glyphEntities >= MOST_ENTITIES;
    if (full) {
      warnings.add("after " + MOST_ENTITIES
          + " entities, ground is rounded to whole tiles and anything else is left out");
    }
    return full;
  }

  Grid grid() {
    return new Grid(Stream.of(cells).map(String::new).toList());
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
