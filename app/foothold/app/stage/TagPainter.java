package foothold.app.stage;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.look.Widgets;
import foothold.engine.trace.Mark;
import foothold.engine.util.Numbers;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws the small labels of one picture, each where it can be read. */
final class TagPainter {
  private final List<Box> taken = new ArrayList<>();

  void paint(Brush brush, Mark.Tag tag) {
    GraphicsContext graphics = brush.graphics();
    Font font = Font.font(Numbers.clamp(brush.pixels(0.3), 10.5, 15));
    String text = tag.text().toString();
    Box plate = Box.standingOn(
        brush.viewport().toScreen(tag.at()).minus(new Vector2(0, 2)),
        new Vector2(Widgets.textWidth(text, font) + 8, font.getSize() + 4));
    double width = brush.viewport().canvas().x();
    if (plate.right() < -plate.width() || plate.left() > width + plate.width()) {
      return;
    }
    // It is brought in from the sides, and then moved up until it is clear of the others.
    plate = plate.moved(new Vector2(Numbers.clamp(0, -plate.left(), width - plate.right()), 0));
    while (taken.stream().anyMatch(plate::overlaps)) {
      plate = plate.moved(new Vector2(0, -plate.height() - 1));
    }
    taken.add(plate);
    graphics.setFill(brush.palette().paper().deriveColor(0, 1, 1, 0.88));
    graphics.fillRoundRect(plate.left(), plate.top(), plate.width(), plate.height(), 7, 7);
    graphics.setFont(font);
    graphics.setTextAlign(TextAlignment.CENTER);
    graphics.setTextBaseline(VPos.CENTER);
    graphics.setFill(brush.palette().ink(tag.ink()));
    graphics.fillText(text, plate.middle().x(), plate.middle().y());
  }
}
