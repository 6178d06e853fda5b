package foothold.app.timeline;

import foothold.app.look.Palette;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import javafx.scene.canvas.GraphicsContext;

/** The marks that one overlay puts on the timeline, in a row for each lane. */
record Track(Overlay overlay, LaneHistory history) {
  /** Events of one tick are drawn this far apart, so that they can be counted. */
  private static final double APART = 6;

  void paint(GraphicsContext graphics, Palette palette, TimeScale time, double top, double height) {
    history.frames().forEach((tick, frame) -> {
      double x = time.x(tick);
      int events = 0;
      for (Trace.Drawn drawn : frame.trace().marks()) {
        if (drawn.overlay().equals(overlay)) {
          graphics.setFill(palette.ink(drawn.mark().ink()));
          if (drawn.mark() instanceof Mark.Event event) {
            x = time.x(tick) + APART * events++;
            double base = event.begins() ? top + height : top;
            double tip = event.begins() ? top : top + height;
            graphics.fillPolygon(new double[] {x - 4, x + 4, x}, new double[] {base, base, tip}, 3);
          } else if (tick > 0) {
            double left = Math.floor(time.x(tick - 1));
            graphics.fillRect(left, top + 1, Math.max(1, Math.floor(x) - left), height - 2);
          }
        }
      }
    });
  }
}
