package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.content.editing.Literals;
import foothold.engine.problem.Decimals;
import foothold.technique.editing.Cell;
import foothold.technique.slope.Contour;
import java.util.List;
import java.util.stream.IntStream;

/** Builds pieces into a level: as glyphs where they fit the grid, and as entities where they do not. */
final class LevelBuilder {
  /** In cells. Maps are drawn by hand, so an edge this near to the grid was meant to be on it. */
  private static final double NEAR = 0.04;

  static final double THINNEST = 0.1;

  private static final int MOST_CORNERS = 200;
  private static final Vector2 ONE_CELL = new Vector2(1, 1);
  private static final String ONE_WAY = "allow_from = [\"below\", \"left\", \"right\"]\n";

  private final TiledMap map;
  private final Vector2 origin;
  private final Canvas canvas;
  private final Entities entities;
  private final Hazards hazards;

  LevelBuilder(TiledMap map, Readings readings, Box extent) {
    this.map = map;
    origin = extent.topLeft();
    canvas = new Canvas(extent.size());
    entities = new Entities(map.warnings);
    hazards = new Hazards(entities);
    readings.eachPiece(map.layers, (piece, reading) -> {
      int before = entities.refused();
      build(piece, reading);
      if (entities.refused() > before) {
        map.findings.add(Loss.FULL, reading.name(), 1);
      }
    });
    int refused = entities.refused();
    hazards.coatSolids(canvas::isOpen);
    if (entities.refused() > refused) {
      map.findings.add(
          Loss.FULL, "spikes on the sides of harmful solids", entities.refused() - refused);
    }
  }

  private void build(Piece piece, Reading reading) {
    Box box = inLevel(piece.whole()).bounds();
    switch (reading.role()) {
      case SOLID, ONE_WAY -> ground(piece, reading.role() == Role.ONE_WAY);
      case MOVING -> moving(piece, reading);
      case BREAKABLE -> breakable(sized(box));
      case LADDER -> canvas.paint(box, 'H');
      case WATER -> canvas.paint(box, '~');
      case HAZARD -> hazard(piece, reading);
      case COIN -> coin(box.middle());
      case BLOCK -> entities.add("block", sized(box), "");
      case ENEMY -> entities.add("walker", Box.standingOn(box.feet(), ONE_CELL), "");
      case CHECKPOINT -> entities.add("checkpoint", sized(box), "");
      case EXIT -> entities.add("exit", sized(box), "coins = 0\n");
      case START, IGNORED -> {}
    }
  }

  private void ground(Piece piece, boolean oneWay) {
    piece.solidParts().forEach(shape -> blocking(inLevel(shape), oneWay));
  }

  private void moving(Piece piece, Reading reading) {
    if (reading.travel().isEmpty() && piece.isTile()) {
      ground(piece, false);
      return;
    }
    Travel travel = reading.travel().orElseGet(() -> Travel.inventedFor(piece.whole()));
    Box body = sized(inLevel(Outline.of(travel.body())).bounds());
    // One whose size is a guess should not get in the player's way.
    boolean oneWay = travel.isInvented() || reading.batch().suggests(Role.ONE_WAY);
    entities.add(
        "platform",
        body,
        "path = "
            + Literals.points(travel.stops().stream().map(body.topLeft()::plus).toList())
            + "\nspeed = "
            + Decimals.text(Motion.speed(piece.marks(), map.cell().x())) + "\n"
            + (oneWay ? ONE_WAY : ""));
  }

  private void breakable(Box box) {
    if (entities.isFull()) {
      canvas.paint(box, '#');
    } else {
      entities.add("breakable", box, "");
    }
  }

  private void hazard(Piece piece, Reading reading) {
    boolean kills = reading.batch().kills();
    for (Outline shape : piece.solidParts()) {
      Box box = sized(inLevel(shape).bounds());
      if (reading.isARoute()) {
        hazards.addSpikes(Box.around(box.middle(), ONE_CELL), Side.TOP, kills);
      } else if (reading.batch().blocks()) {
        area(box.corners(), false);
        hazards.addSolid(box, kills);
      } else {
        hazards.addSpikes(box, piece.top(), kills);
      }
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
      map.warnings.add("a polygon that crosses itself has become the box around it");
      square = true;
    }
    boolean oneCell = isOnGrid(box) && box.size().equals(ONE_CELL);
    if ((square && isOnGrid(box) && (!oneWay || box.height() == 1)) || entities.isFull()) {
      canvas.paint(box, oneWay ? '=' : '#');
    } else if (oneCell
        && !oneWay
        && corners.size() == 3
        && box.corners().containsAll(corners)
        && corners.containsAll(box.corners().subList(2, 4))) {
      canvas.paint(box, corners.contains(box.topLeft()) ? '\\' : '/');
    } else {
      entities.addSolid(
          thickened(box),
          square ? "" : "points = " + Literals.points(corners) + "\n",
          oneWay ? ONE_WAY : "");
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
    return box.size().isZero() ? Box.standingOn(box.feet(), ONE_CELL) : thickened(box);
  }

  private void coin(Vector2 middle) {
    Cell cell = Cell.at(middle);
    if (middle.equals(cell.middle()) && canvas.isEmpty(cell) && !entities.isFull()) {
      canvas.paint(Box.around(middle, ONE_CELL), 'O');
      entities.countGlyph();
    } else {
      entities.add("coin", Box.around(middle, ONE_CELL), "");
    }
  }

  Canvas canvas() {
    return canvas;
  }

  String tables() {
    return entities.tables();
  }
}
