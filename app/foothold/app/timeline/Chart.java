package foothold.app.timeline;

import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.input.Button;
import foothold.engine.input.TickRange;
import foothold.engine.scene.Series;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Overlay;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws a take: a row for each button used, then the plots, with the cursor across them all. */
record Chart(SceneModel sceneModel, Palette palette, double windowHeight) {
  private static final double BUTTON_ROW = 12;
  private static final double GAP = 4;

  private List<Button> buttons() {
    // Left, right and jump always have a row, so that the chart keeps its height during play.
    Set<Button> used = sceneModel.session().take().inputs().buttonsUsed();
    used.addAll(List.of(Button.LEFT, Button.RIGHT, Button.JUMP));
    return List.copyOf(used);
  }

  private List<Track> tracks() {
    return Catalog.overlays(sceneModel.session().scene().subject()).stream()
        .filter(overlay -> overlay.layer() == Overlay.Layer.TIMELINE
            && sceneModel.view().overlays().contains(overlay))
        .flatMap(overlay ->
            sceneModel.session().histories().stream().map(history -> new Track(overlay, history)))
        .toList();
  }

  private double plotHeight() {
    return Math.floor(windowHeight * (sceneModel.view().plots().size() > 1 ? 0.05 : 0.085));
  }

  double height() {
    return (buttons().size() + tracks().size()) * BUTTON_ROW
        + sceneModel.view().plots().size() * (Plot.LEGEND + plotHeight() + GAP)
        + 2 * GAP;
  }

  void paint(ResizableCanvas surface, OptionalInt parting) {
    Session session = sceneModel.session();
    GraphicsContext graphics = surface.begin();
    TimeScale time = TimeScale.of(session, surface.size().x());
    graphics.setFont(Font.font(10.5));
    graphics.setTextBaseline(VPos.CENTER);
    double top = GAP;
    for (Button button : buttons()) {
      buttonRow(graphics, time, button, top);
      top += BUTTON_ROW;
    }
    for (Track track : tracks()) {
      emptyRow(graphics, time, track.overlay().key(), top);
      graphics.setFill(Palette.lane(sceneModel, track.history().lane()));
      graphics.fillOval(0, top + 3, 6, 6);
      track.paint(graphics, palette, time, top + 1, BUTTON_ROW - 2);
      top += BUTTON_ROW;
    }
    for (Series plot : sceneModel.view().plots()) {
      // A plot would give a prediction away.
      if (!sceneModel.prediction().isOpen()) {
        new Plot(sceneModel, palette, plot, time).paint(graphics, top + GAP, plotHeight());
      }
      top += Plot.LEGEND + plotHeight() + GAP;
    }
    double bottom = top;
    // A slider drag is many edits, so each is only a notch.
    graphics.setFill(palette.ink(Ink.ACCENT));
    session.take().edits().stream()
        .filter(edit -> edit.tick() > 0)
        .forEach(edit -> graphics.fillRect(time.x(edit.tick()) - 1, bottom, 2, GAP));
    parting.ifPresent(tick -> marker(graphics, time.x(tick), bottom, palette.ink(Ink.FAINT), 1));
    marker(graphics, time.x(session.cursor()), bottom, palette.ink(Ink.PLAIN), 2);
  }

  private void emptyRow(GraphicsContext graphics, TimeScale time, String name, double top) {
    graphics.setFill(palette.ink(Ink.OBSTACLE));
    graphics.setTextAlign(TextAlignment.RIGHT);
    graphics.fillText(name, TimeScale.LEFT - 6, top + BUTTON_ROW / 2);
    graphics.setFill(palette.ink(Ink.FAINT).deriveColor(0, 1, 1, 0.14));
    graphics.fillRect(TimeScale.LEFT, top + 2, time.right() - TimeScale.LEFT, BUTTON_ROW - 4);
  }

  private void buttonRow(GraphicsContext graphics, TimeScale time, Button button, double top) {
    emptyRow(graphics, time, button.word(), top);
    graphics.setFill(palette.ink(Ink.OBSTACLE));
    for (TickRange hold :
        sceneModel.session().take().inputs().holds(button, sceneModel.session().end())) {
      double left = time.x(hold.first() - 1);
      graphics.fillRect(left, top + 2, Math.max(1, time.x(hold.last()) - left), BUTTON_ROW - 4);
    }
  }

  private static void marker(
      GraphicsContext graphics, double x, double bottom, Color colour, double width) {
    graphics.setFill(colour);
    graphics.fillRect(x - width / 2, 0, width, bottom);
    graphics.fillPolygon(new double[] {x, x + 4, x, x - 4}, new double[] {0, 4, 8, 4}, 4);
  }
}
