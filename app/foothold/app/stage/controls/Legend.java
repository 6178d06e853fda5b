package foothold.app.stage.controls;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.look.Bind;
import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.stage.art.Brush;
import foothold.app.stage.art.Viewport;
import foothold.app.viewmodel.LegendState;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Symbol;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;

/** Says what each kind of mark stands for, beside a small picture of it. */
public final class Legend extends WrappingRow {
  public Legend(String id, ObservableValue<LegendState> state) {
    super(10);
    setId(id);
    getStyleClass().add("legend");
    Bind.shown(this, state.map(legend -> !legend.entries().isEmpty()));
    Bind.children(
        this,
        state,
        legend -> legend.entries().stream()
            .map(meaning -> entry(meaning, legend.palette()))
            .toList());
  }

  private static Label entry(Overlay.Meaning meaning, Palette palette) {
    Label label = Widgets.paragraph(meaning.words());
    if (meaning.symbol() != Symbol.WORDS) {
      ResizableCanvas picture = Widgets.styled(new ResizableCanvas(), "legend-picture");
      picture.show(new SimpleObjectProperty<>(meaning), shown -> {
        Box all = Box.at(Vector2.ZERO, picture.size());
        paint(
            new Brush(picture.begin(), new Viewport(all, 1, picture.pixelScale()), palette),
            all.grown(-1.5),
            shown);
      });
      label.setGraphic(picture);
    }
    return label;
  }

  private static void paint(Brush brush, Box box, Overlay.Meaning meaning) {
    Color ink = brush.palette().ink(meaning.ink());
    Vector2 left = new Vector2(box.left(), box.middle().y());
    Vector2 right = new Vector2(box.right(), box.middle().y());
    Box square = Box.around(box.middle(), new Vector2(box.height(), box.height()));
    List<Vector2> corners = square.corners();
    switch (meaning.symbol()) {
      case LINE -> brush.line(left, right, ink, 2);
      case BAR -> brush.line(left, right, ink, 5);
      case ARROW -> brush.arrow(left, right, ink);
      case DOT -> brush.disc(box.middle(), 3.5, ink);
      case OUTLINE -> brush.stroke(box, ink, 1.5);
      case DASHED -> brush.dashed(() -> brush.stroke(box, ink, 1.5));
      case AREA -> brush.fill(box, ink.deriveColor(0, 1, 1, 0.5));
      case HANDLE -> {
        brush.disc(box.middle(), 5.5, ink);
        brush.disc(box.middle(), 3.5, brush.palette().paper());
      }
      case UP ->
        brush.shape(
            List.of(corners.get(2), corners.get(3), corners.get(0).toward(corners.get(1), 0.5)),
            ink,
            ink);
      case DOWN -> brush.shape(List.of(corners.get(0), corners.get(1), square.feet()), ink, ink);
      case WORDS -> {}
    }
  }
}
