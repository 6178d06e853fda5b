package foothold.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.text.Text;

/** Questions about what the keyboard can reach. */
final class Focus {
  private Focus() {}

  static boolean canBeSeen(Node node) {
    return node == null || (node.isVisible() && canBeSeen(node.getParent()));
  }

  /** The controls that a mouse could use. The parts of a control are worked through the control itself. */
  static List<Node> controlsIn(Node node) {
    if (!node.isVisible() || node.isDisabled() || node instanceof ScrollBar) {
      return List.of();
    }
    boolean isWhole = node instanceof Control
        && !(node instanceof Label || node instanceof ScrollPane || node instanceof Separator);
    if (isWhole) {
      return List.of(node);
    }
    List<Node> controls = new ArrayList<>(node.isFocusTraversable() ? List.of(node) : List.of());
    if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> controls.addAll(controlsIn(child)));
    }
    return controls;
  }

  /** What a screen reader would call it. */
  static String nameOf(Node node) {
    if (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label) {
      return label.getText();
    }
    // A field or a drop-down falls back on its value, which is no name.
    return Objects.toString(
        node instanceof Labeled || node instanceof Text
            ? node.queryAccessibleAttribute(AccessibleAttribute.TEXT)
            : node.getAccessibleText(),
        "");
  }
}
