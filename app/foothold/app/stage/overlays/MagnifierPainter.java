package foothold.app.stage.overlays;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.stage.art.Brush;
import foothold.app.stage.art.Viewport;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Magnifier;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Phrase;
import foothold.engine.util.Numbers;
import java.util.Map;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a small part of the world once more, enlarged, at the edge of the picture. */
record MagnifierPainter(WorldPainter world, Box area) {
  private static final double LARGEST = 230;

  /** How much of its size it keeps where it would otherwise cover something. */
  private static final double CRAMPED = 0.75;

  /** Empty if the scene has no magnifier, or if this is not a tick to show it on. */
  static Optional<MagnifierPainter> of(WorldPainter world) {
    Magnifier magnifier = world.state().scene().show().magnifier();
    Instant lead = world.instants().get(0);
    if (magnifier == null || !magnifier.when().holds(lead.history().rows().get(lead.tick()))) {
      return Optional.empty();
    }
    Vector2 size = new Vector2(magnifier.size(), magnifier.size());
    return Optional.of(
        new MagnifierPainter(world, Box.around(lead.boxOf(magnifier.anchor()).middle(), size)));
  }

  void paint(Brush brush, Placer placer) {
    Vector2 canvas = brush.viewport().canvas();
    double side = Math.floor(Math.min(LARGEST, Math.min(0.42 * canvas.x(), 0.72 * canvas.y())));
    side = Math.max(1, Math.floor(Math.min(side, Math.sqrt(0.2 * canvas.x() * canvas.y()))));
    if (!placer.hasRoomAtEdge(new Vector2(side, side))) {
      side = Math.ceil(CRAMPED * side);
    }
    Brush pixels = brush.inPixels();
    Box inset = pixels
        .viewport()
        .toScreen(placer.atEdge("magnifier", "magnifier", new Vector2(side, side)));
    Color ink = brush.palette().ink(Ink.PLAIN);
    Box source = brush.viewport().toScreen(area);
    pixels.stroke(source, ink, 1);
    Vector2 from = new Vector2(
        Numbers.clamp(inset.middle().x(), source.left(), source.right()),
        Numbers.clamp(inset.middle().y(), source.top(), source.bottom()));
    pixels.dashed(() -> pixels.line(from, inset.middle(), ink, 1));

    GraphicsContext graphics = brush.graphics();
    graphics.save();
    graphics.translate(inset.left(), inset.top());
    graphics.beginPath();
    graphics.rect(0, 0, inset.width(), inset.height());
    graphics.clip();
    Brush close =
        brush.through(new Viewport(area, side / area.width(), brush.viewport().pixelScale()));
    world.paint(close, 0, () -> {});
    world.paintMarks(close);
    new LabelPainter(new Placer(inset.size(), Map.of()))
        .tag(
            close,
            new Mark.Tag(
                Ink.PLAIN,
                area.topLeft(),
                Phrase.of(
                    "× {}",
                    Decimals.text(close.viewport().scale() / brush.viewport().scale(), 1))),
            0);
    graphics.restore();
    pixels.stroke(inset, ink, 2);
  }
}
