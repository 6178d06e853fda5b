package foothold.app.stage.art;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.engine.util.Numbers;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Draws simple shapes that are given in world coordinates. Line widths are in pixels. */
public record Brush(GraphicsContext graphics, Viewport viewport, Palette palette) {
  private static final double ARROW_HEAD = 9;

  public void fill(Box box, Paint paint) {
    Box on = viewport.toScreen(box);
    graphics.setFill(paint);
    graphics.fillRect(on.left(), on.top(), on.width(), on.height());
  }

  public void stroke(Box box, Paint paint, double width) {
    Box on = viewport.toScreen(box);
    pen(paint, width);
    graphics.strokeRect(on.left(), on.top(), on.width(), on.height());
  }

  public void line(Vector2 from, Vector2 to, Paint paint, double width) {
    pen(paint, width);
    graphics.strokeLine(
        viewport.x(from.x()), viewport.y(from.y()), viewport.x(to.x()), viewport.y(to.y()));
  }

  /** A line with round ends. */
  public void capsule(Vector2 from, Vector2 to, Paint paint, double width) {
    pen(paint, width);
    graphics.setLineCap(StrokeLineCap.ROUND);
    graphics.strokeLine(
        viewport.x(from.x()), viewport.y(from.y()), viewport.x(to.x()), viewport.y(to.y()));
  }

  public void path(List<Vector2> points, Paint paint, double width) {
    pen(paint, width);
    graphics.strokePolyline(
        points.stream().mapToDouble(point -> viewport.x(point.x())).toArray(),
        points.stream().mapToDouble(point -> viewport.y(point.y())).toArray(),
        points.size());
  }

  public void shape(List<Vector2> corners, Paint inside, Paint rim) {
    double[] xs = corners.stream().mapToDouble(corner -> viewport.x(corner.x())).toArray();
    double[] ys = corners.stream().mapToDouble(corner -> viewport.y(corner.y())).toArray();
    graphics.setFill(inside);
    graphics.fillPolygon(xs, ys, xs.length);
    pen(rim, Numbers.clamp(pixels(0.04), 1.2, 2.2));
    graphics.strokePolygon(xs, ys, xs.length);
  }

  public void disc(Vector2 middle, double radius, Paint paint) {
    graphics.setFill(paint);
    graphics.fillOval(
        viewport.x(middle.x()) - radius, viewport.y(middle.y()) - radius, 2 * radius, 2 * radius);
  }

  public void arrow(Vector2 from, Vector2 to, Paint paint) {
    Vector2 tip = viewport.toScreen(to);
    Vector2 shaft = tip.minus(viewport.toScreen(from));
    if (shaft.length() < 3) {
      return;
    }
    Vector2 head = shaft.times(Math.min(ARROW_HEAD, shaft.length()) / shaft.length());
    Vector2 base = tip.minus(head);
    Vector2 wing = new Vector2(-head.y(), head.x()).times(0.55);
    double[] xs = {tip.x(), base.x() + wing.x(), base.x() - wing.x()};
    double[] ys = {tip.y(), base.y() + wing.y(), base.y() - wing.y()};
    // A pale rim keeps it clear over rock and sky alike.
    line(from, viewport.toWorld(base), palette.paper(), 4.4);
    graphics.setLineWidth(2.2);
    graphics.strokePolygon(xs, ys, 3);
    line(from, viewport.toWorld(base.plus(head.times(0.2))), paint, 2.2);
    graphics.setFill(paint);
    graphics.fillPolygon(xs, ys, 3);
  }

  /** A brush for the same canvas that is given pixels, not tiles. */
  public Brush inPixels() {
    return through(new Viewport(Box.at(Vector2.ZERO, viewport.canvas()), 1, viewport.pixelScale()));
  }

  public Brush through(Viewport other) {
    return new Brush(graphics, other, palette);
  }

  public void dashed(Runnable drawing) {
    graphics.setLineDashes(6, 5);
    drawing.run();
    graphics.setLineDashes();
  }

  /** A length in tiles, in pixels, but never less than one. */
  public double pixels(double tiles) {
    return Math.max(1, tiles * viewport.scale());
  }

  private void pen(Paint paint, double width) {
    graphics.setStroke(paint);
    graphics.setLineWidth(width);
    graphics.setLineCap(StrokeLineCap.BUTT);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
  }
}
