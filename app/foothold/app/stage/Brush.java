package foothold.app.stage;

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
