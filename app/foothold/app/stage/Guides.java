package foothold.app.stage;

import foothold.geometry.Axis;
import foothold.geometry.Box;
import foothold.geometry.Numbers;
import foothold.geometry.Vec;
import foothold.player.Pose;
import foothold.simulation.Reel;
import foothold.trace.Ink;
import foothold.world.TileMap;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** The overlays that are drawn from a whole run or the whole view, not from one tick's trace. */
public final class Guides {
  private static final int TRAIL_TICKS = 150;
  private static final double PIXELS_PER_NUMBER = 26;

  private Guides() {}

  public static void grid(Brush brush) {
    Box seen = brush.viewport().seen();
    Color faint = brush.palette().ink(Ink.FAINT).deriveColor(0, 1, 1, 0.35);
    GraphicsContext graphics = brush.graphics();
    graphics.setFont(Font.font(10));
    graphics.setTextAlign(TextAlignment.LEFT);
    graphics.setTextBaseline(VPos.BOTTOM);
    graphics.setFill(brush.palette().ink(Ink.PLAIN));
    int every = (int) Math.ceil(PIXELS_PER_NUMBER / brush.viewport().scale());
    for (Axis axis : Axis.values()) {
      for (int at = TileMap.cell(seen.min(axis)) + 1; at < seen.max(axis); at++) {
        Vec from = new Vec(seen.left(), seen.bottom()).with(axis, at);
        brush.line(from, new Vec(seen.right(), seen.top()).with(axis, at), faint, 1);
        if (at % every == 0) {
          graphics.fillText(
              Integer.toString(at),
              brush.viewport().x(from.x()) + 2,
              brush.viewport().y(from.y()) - 1);
        }
      }
    }
  }

  /** A dot for each of the last ticks. Their spacing shows the speed. */
  static void trail(Brush brush, Reel reel, int cursor, Color colour) {
    int first = Math.max(0, cursor - TRAIL_TICKS);
    path(brush, reel, first, cursor, colour.deriveColor(0, 1, 1, 0.45));
    double side = Numbers.clamp(brush.pixels(0.07), 2.5, 6) / brush.viewport().scale();
    for (int tick = first; tick <= cursor; tick++) {
      brush.fill(Box.around(middle(reel, tick), new Vec(side, side)), colour);
    }
  }

  /** The path of the body's middle, broken where the player died. */
  static void path(Brush brush, Reel reel, int first, int last, Color colour) {
    List<Vec> points = new ArrayList<>();
    for (int tick = Math.max(0, first); tick <= Math.min(last, reel.rows().size() - 1); tick++) {
      if (reel.read("player.health", tick) > 0) {
        points.add(middle(reel, tick));
      } else {
        brush.path(points, colour, 2);
        points.clear();
      }
    }
    brush.path(points, colour, 2);
  }

  private static Vec middle(Reel reel, int tick) {
    Pose pose = reel.frame(tick).pose();
    return reel.feet(tick).minus(new Vec(0, pose == null ? 0 : pose.box().height() / 2));
  }
}
