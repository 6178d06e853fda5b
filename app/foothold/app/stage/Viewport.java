package foothold.app.stage;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.camera.Camera;

/**
 * Turns world coordinates into a canvas's.
 *
 * @param seen the part of the world that fills the canvas
 * @param scale pixels to a tile
 * @param pixelScale device pixels to a pixel
 */
public record Viewport(Box seen, double scale, double pixelScale) {
  /** The least that a tile is drawn at, so that there is a limit to how many are in view. */
  private static final double SMALLEST_TILE = 3;

  /** Fits the camera's view into a canvas. Zooming in closes on {@code focus}. */
  static Viewport of(
      Vector2 canvas, double pixelScale, Box view, Vector2 focus, double zoom, Box map) {
    double scale = Math.max(SMALLEST_TILE, fit(canvas, view.size()) * zoom);
    Vector2 size = canvas.times(1 / scale);
    Vector2 middle = Camera.keptInside(zoom > 1 ? focus : view.middle(), size, map);
    // Room to spare goes to the sky, so that the ground stays at the bottom.
    if (size.y() > map.height()) {
      middle = middle.with(Axis.Y, map.bottom() - size.y() / 2);
    }
    return new Viewport(Box.around(middle, size), scale, pixelScale);
  }

  /** Shows just what the camera takes in, whether or not that is on the map. */
  static Viewport through(Vector2 canvas, double pixelScale, Box view) {
    return centred(canvas, pixelScale, view, 1);
  }

  /** Fits a whole picture into the middle of a canvas. */
  static Viewport centred(Vector2 canvas, double pixelScale, Box picture, double zoom) {
    double scale = Math.max(SMALLEST_TILE, fit(canvas, picture.size()) * zoom);
    return new Viewport(Box.around(picture.middle(), canvas.times(1 / scale)), scale, pixelScale);
  }

  public static double fit(Vector2 canvas, Vector2 view) {
    return Math.min(canvas.x() / view.x(), canvas.y() / view.y());
  }

  /** Edges fall on device pixels, or hairline gaps would flicker between tiles. */
  public double x(double worldX) {
    return snap((worldX - seen.left()) * scale);
  }

  public double y(double worldY) {
    return snap((worldY - seen.top()) * scale);
  }

  private double snap(double pixels) {
    return Math.round(pixels * pixelScale) / pixelScale;
  }

  public Vector2 toScreen(Vector2 point) {
    return new Vector2(x(point.x()), y(point.y()));
  }

  public Box toScreen(Box box) {
    return new Box(x(box.left()), y(box.top()), x(box.right()), y(box.bottom()));
  }

  public Vector2 toWorld(Vector2 pixel) {
    return seen.topLeft().plus(pixel.times(1 / scale));
  }

  public Vector2 canvas() {
    return seen.size().times(scale);
  }

  /** A viewport in which everything is drawn {@code by} further on. */
  Viewport shifting(Vector2 by) {
    return new Viewport(seen.moved(by.times(-1)), scale, pixelScale);
  }
}
