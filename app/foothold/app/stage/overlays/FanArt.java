package foothold.app.stage.overlays;

import foothold.api.Vector2;
import foothold.app.stage.art.Brush;
import foothold.engine.simulation.Fan;
import java.util.List;
import javafx.scene.paint.Color;

/** Draws a fan of paths, from the lowest value's colour to the highest's, and its key. */
record FanArt(Brush brush, Fan fan) {
  void paintPaths() {
    for (int index = 0; index < fan.blades().size(); index++) {
      for (List<Vector2> stretch : fan.blades().get(index).stretches()) {
        brush.path(stretch, colour(index), 2.5);
      }
    }
  }

  void paintKey(PanelPainter panels, String title) {
    panels.key(title, fan.blades().stream().map(Fan.Blade::value).toList(), this::colour);
  }

  private Color colour(int index) {
    return brush.palette().ramp((double) index / Math.max(1, fan.blades().size() - 1));
  }
}
