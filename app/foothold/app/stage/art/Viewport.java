package foothold.app.stage.art;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.camera.Camera;
import foothold.engine.util.Numbers;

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
  public static Viewport of(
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

  /** Fits a part of the level into a canvas, and pans only if {@code player} would be out of sight. */
  public static Viewport framing(
      Vector2 canvas, double pixelScale, Box frame, Box player, double zoom, Box map) {
    Viewport still = of(canvas, pixelScale, frame, player.middle(), zoom, map.joined(frame));
    return still.takingIn(player.grown(0.5).intersection(map.joined(frame)));
  }

  /**
   * Stands back far enough to show the camera's view with some room round it. If the map does not fit,
   * it slides along as the player goes, like the thumb of a scroll bar.
   */
  public static Viewport fromOutside(
      Vector2 canvas, double pixelScale, Box view, Vector2 player, Box map) {
    Vector2 least = new Vector2(1.35 * view.width(), 1.1 * view.height());
    double scale = Math.max(SMALLEST_TILE, Math.max(fit(canvas, map.size()), fit(canvas, least)));
    Vector2 size = canvas.times(1 / scale);
    Vector2 middle = map.middle();
    for (Axis axis : Axis.values()) {
      double length = map.size().along(axis);
      double share = Numbers.clamp((player.along(axis) - map.min(axis)) / length, 0, 1);
      middle = middle.plus(axis.times(Math.max(0, length - size.along(axis)) * (share - 0.5)));
    }
    // The view may be far from the player, as in a pan. Then the player matters more.
    return new Viewport(Box.around(middle, size), scale, pixelScale)
        .takingIn(view.grown(0.2))
        .takingIn(Box.around(player, new Vector2(1, 1)));
  }

  /** Moved no further than it takes to bring a box into sight. */
  private Viewport takingIn(Box box) {
    Vector2 pan = new Vector2(
        Math.min(0, box.left() - seen.left()) + Math.max(0, box.right() - seen.right()),
        Math.min(0, box.top() - seen.top()) + Math.max(0, box.bottom() - seen.bottom()));
    return new Viewport(seen.moved(pan), scale, pixelScale);
  }

  /** Shows just what the camera takes in, whether or not that is on the map. */
  public static Viewport through(Vector2 canvas, double pixelScale, Box view) {
    return centred(canvas, pixelScale, view, 1);
  }

  /** Fits a whole picture into the middle of a canvas. */
  public static Viewport centred(Vector2 canvas, double pixelScale, Box picture, double zoom) {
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
  public Viewport shifting(Vector2 by) {
    return new Viewport(seen.moved(by.times(-1)), scale, pixelScale);
  }
}
