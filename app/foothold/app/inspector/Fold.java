package foothold.app.inspector;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A heading that opens to show more. What is inside is built only when it is first wanted. */
final class Fold extends VBox {
  private final VBox inside = Widgets.styled(new VBox(), "fold-inside");
  private final FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
  private final Supplier<List<Node>> contents;
  private final Button heading;

  Fold(String id, String title, Supplier<List<Node>> contents) {
    this.contents = contents;
    heading = Widgets.button(id, title, this::toggle, Styles.FLAT, Styles.ACCENT, "fold");
    heading.setGraphic(arrow);
    Widgets.setShown(inside, false);
    getChildren().addAll(heading, inside);
  }

  void setTitle(String title) {
    heading.setText(title);
  }

  private void toggle() {
    if (inside.getChildren().isEmpty()) {
      inside.getChildren().setAll(contents.get());
    }
    Widgets.setShown(inside, !inside.isVisible());
    arrow.setIconCode(inside.isVisible() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
  }
}
