package foothold.app.stage.art;

import foothold.api.Vector2;
import foothold.app.look.Palette;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.ArcType;

/** Sky, clouds and two ranges of hills. The further away, the less they move with the camera. */
public final class Backdrop {
  private static final double PIXELS_PER_POINT = 14;
  private static final double CLOUD_SPACING = 7;

  private Backdrop() {}

  public static void paint(Brush brush, double parallax) {
    Palette palette = brush.palette();
    Vector2 canvas = brush.viewport().canvas();
    brush
        .graphics()
        .setFill(new LinearGradient(
            0,
            0,
            0,
            1,
            true,
            CycleMethod.NO_CYCLE,
            new Stop(0, palette.skyTop()),
            new Stop(1, palette.skyBottom())));
    brush.graphics().fillRect(0, 0, canvas.x(), canvas.y());
    clouds(brush, 0.1 * parallax);
    hills(brush, 0.2 * parallax, 0.5, palette.farHills());
    hills(brush, 0.45 * parallax, 0.7, palette.nearHills());
  }

  private static void hills(Brush brush, double parallax, double level, Color colour) {
    Viewport viewport = brush.viewport();
    Vector2 canvas = viewport.canvas();
    int count = (int) (canvas.x() / PIXELS_PER_POINT) + 4;
    double[] xs = new double[count];
    double[] ys = new double[count];
    for (int index = 0; index < count - 2; index++) {
      xs[index] = index * PIXELS_PER_POINT;
      double along = xs[index] / viewport.scale() + viewport.seen().left() * parallax + 40 * level;
      ys[index] =
          canvas.y() * (level + 0.07 * Math.sin(along * 0.45) + 0.03 * Math.sin(along * 1.13));
    }
    xs[count - 2] = xs[count - 3];
    ys[count - 2] = canvas.y();
    ys[count - 1] = canvas.y();
    brush.graphics().setFill(colour);
    brush.graphics().fillPolygon(xs, ys, count);
  }

  private static void clouds(Brush brush, double parallax) {
    Viewport viewport = brush.viewport();
    double unit = Math.min(viewport.scale(), viewport.canvas().y() / 7);
    double shift = viewport.seen().left() * parallax * viewport.scale() / unit;
    brush.graphics().setFill(brush.palette().cloud());
    for (long cloud = (long) Math.floor(shift / CLOUD_SPACING) - 1;
        (cloud * CLOUD_SPACING - shift) * unit < viewport.canvas().x();
        cloud++) {
      double x = (cloud * CLOUD_SPACING - shift + 2 + 1.5 * Math.sin(cloud * 2.4)) * unit;
      double y = viewport.canvas().y() * (0.24 + 0.1 * Math.sin(cloud * 4.1 + 1));
      brush.graphics().fillRoundRect(x, y, 2.4 * unit, 0.5 * unit, 0.5 * unit, 0.5 * unit);
      brush
          .graphics()
          .fillArc(x + 0.5 * unit, y - 0.4 * unit, 1.2 * unit, 0.8 * unit, 0, 180, ArcType.CHORD);
    }
  }
}
