package game;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.technique.collision.TileRange;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what the camera sees. */
class Painter {
  private static final double PIXELS_PER_TILE =
      Math.floor(Math.min(1100 / Tuning.VIEW.x(), 620 / Tuning.VIEW.y()));

  private final Game game;
  private final Canvas canvas =
      new Canvas(Tuning.VIEW.x() * PIXELS_PER_TILE, Tuning.VIEW.y() * PIXELS_PER_TILE);
  private final GraphicsContext graphics = canvas.getGraphicsContext2D();
  private Box view = Box.around(Vector2.ZERO, Tuning.VIEW);

  Painter(Game game) {
    this.game = game;
  }

  Canvas canvas() {
    return canvas;
  }

  /** share says how far the clock is from the last tick to the next. */
  void paint(double share) {
    view = Box.around(game.camera.middleBefore.toward(game.camera.middle, share), Tuning.VIEW);
    fill(Color.LIGHTBLUE, view);
    TileRange seen = TileRange.of(view, game.level.width(), game.level.height());
    for (int row = seen.top(); row <= seen.bottom(); row++) {
      for (int column = seen.left(); column <= seen.right(); column++) {
        paintTile(column, row);
      }
    }
    if (game.isAlive()) {
      paintPlayer(game.player.feetBefore.toward(game.feet(), share));
    }
  }

  private void paintTile(int x, int y) {
    switch (game.level.at(x, y)) {
      case '#' -> fill(Color.SLATEGRAY, new Box(x, y, x + 1, y + 1));
      case '=' -> fill(Color.PERU, new Box(x, y, x + 1, y + 0.25));
      case '|' -> fill(Color.SADDLEBROWN, new Box(x + 0.45, y, x + 0.55, y + 1));
      case 'H' -> {
        fill(Color.SADDLEBROWN, new Box(x + 0.15, y, x + 0.25, y + 1));
        fill(Color.SADDLEBROWN, new Box(x + 0.75, y, x + 0.85, y + 1));
        fill(Color.SADDLEBROWN, new Box(x + 0.15, y, x + 0.85, y + 0.1));
        fill(Color.SADDLEBROWN, new Box(x + 0.15, y + 0.5, x + 0.85, y + 0.6));
      }
      default -> {}
    }
  }

  private void paintPlayer(Vector2 feet) {
    Box box = Box.standingOn(feet, game.player.body.box().size());
    fill(Color.DODGERBLUE, box);
    Vector2 toEye = new Vector2(game.player.facing() * box.width() / 4, -box.height() / 5);
    fill(Color.WHITE, Box.around(box.middle().plus(toEye), box.size().times(0.22)));
  }

  /** Edges are rounded to whole pixels, or lines would show between the tiles. */
  private void fill(Color colour, Box box) {
    double left = Math.rint((box.left() - view.left()) * PIXELS_PER_TILE);
    double top = Math.rint((box.top() - view.top()) * PIXELS_PER_TILE);
    double right = Math.rint((box.right() - view.left()) * PIXELS_PER_TILE);
    double bottom = Math.rint((box.bottom() - view.top()) * PIXELS_PER_TILE);
    graphics.setFill(colour);
    graphics.fillRect(left, top, right - left, bottom - top);
  }
}
