package foothold.app.stage.art;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.move.State;
import foothold.engine.player.Pose;
import foothold.engine.util.Numbers;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;

/** The player: a block with a face. At rest it fills its body's box exactly. */
public final class CharacterArt {
  private static final double LEAN_PER_SPEED = 0.014;
  private static final double MOST_LEAN = 0.16;

  /**
   * How a character is to look at one instant.
   *
   * @param lively false keeps it to its box, for when that is what is being studied
   */
  public record Look(Pose pose, Box box, Color colour, boolean lively) {}

  private CharacterArt() {}

  public static void paint(Brush brush, Look look, double opacity) {
    GraphicsContext graphics = brush.graphics();
    Pose pose = look.pose();
    Box on = brush.viewport().toScreen(look.box().moved(pose.stance().shift()));
    graphics.save();
    graphics.setGlobalAlpha(pose.state() == State.DEAD ? opacity * 0.45 : opacity);
    graphics.translate(on.middle().x(), on.bottom());
    if (look.lively()) {
      double stretch = pose.stance().stretch();
      double lean = Numbers.clamp(
          pose.moved().x() == 0 ? 0 : pose.velocity().x() * LEAN_PER_SPEED, -MOST_LEAN, MOST_LEAN);
      graphics.transform(1 - stretch, 0, -lean, 1 + stretch, 0, 0);
    }
    body(graphics, on.size(), look.colour(), brush.palette().outline());
    feet(graphics, on.size(), pose.stance().stride(), brush.palette().outline());
    face(graphics, on.size(), pose, brush.palette().outline());
    graphics.restore();
  }

  /** The origin is at the middle of the feet. */
  private static void body(GraphicsContext graphics, Vector2 size, Color colour, Color outline) {
    double round = 0.36 * Math.min(size.x(), size.y());
    double rim = Numbers.clamp(size.x() / 18, 1, 3);
    graphics.setFill(outline);
    graphics.fillRoundRect(-size.x() / 2, -size.y(), size.x(), size.y(), round, round);
    graphics.setFill(colour.deriveColor(0, 1, 0.82, 1));
    graphics.fillRoundRect(
        rim - size.x() / 2,
        rim - size.y(),
        size.x() - 2 * rim,
        size.y() - 2 * rim,
        round - rim,
        round - rim);
    graphics.setFill(colour);
    graphics.fillRoundRect(
        rim - size.x() / 2,
        rim - size.y(),
        size.x() - 2 * rim,
        size.y() * 0.8 - rim,
        round - rim,
        round - rim);
  }

  private static void feet(GraphicsContext graphics, Vector2 size, double stride, Color outline) {
    double width = 0.3 * size.x();
    double height = 0.15 * Math.min(size.x(), size.y());
    graphics.setFill(outline);
    for (int foot : List.of(-1, 1)) {
      double x = foot * (0.2 + 0.14 * stride) * size.x();
      double lift = Math.max(0, foot * stride) * 0.7 * height;
      graphics.fillRoundRect(x - width / 2, -height - lift, width, height, height, height);
    }
  }

  private static void face(GraphicsContext graphics, Vector2 size, Pose pose, Color outline) {
    double unit = Math.min(size.x(), size.y());
    double facing = pose.state() == State.LADDER ? 0 : pose.facing();
    double middle = facing * 0.09 * unit;
    double level = -size.y() + 0.42 * unit;
    double glance = Numbers.clamp(pose.velocity().y() / 15, -1, 1) * 0.06 * unit;
    graphics.setStroke(outline);
    graphics.setLineWidth(Math.max(1, unit / 22));
    for (double eye : List.of(middle - 0.17 * unit, middle + 0.17 * unit)) {
      if (pose.state() == State.DEAD) {
        graphics.strokeLine(
            eye - 0.09 * unit, level - 0.09 * unit, eye + 0.09 * unit, level + 0.09 * unit);
        graphics.strokeLine(
            eye - 0.09 * unit, level + 0.09 * unit, eye + 0.09 * unit, level - 0.09 * unit);
      } else {
        graphics.setFill(Color.WHITE);
        graphics.fillOval(eye - 0.135 * unit, level - 0.17 * unit, 0.27 * unit, 0.34 * unit);
        graphics.setFill(outline);
        graphics.fillOval(
            eye + (facing * 0.045 - 0.07) * unit,
            level + glance - 0.09 * unit,
            0.14 * unit,
            0.18 * unit);
      }
    }
    if (pose.state() == State.GROUND) {
      graphics.strokeArc(
          middle - 0.11 * unit,
          level + 0.16 * unit,
          0.22 * unit,
          0.16 * unit,
          200,
          140,
          ArcType.OPEN);
    } else {
      graphics.setFill(outline);
      graphics.fillOval(middle - 0.05 * unit, level + 0.24 * unit, 0.1 * unit, 0.12 * unit);
    }
  }
}
