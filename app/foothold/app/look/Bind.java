package foothold.app.look;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.layout.Pane;

/** Ties controls to the values of a view model. A control that leaves the window stops listening. */
public final class Bind {
  private Bind() {}

  /** Calls {@code show} now, and whenever the value changes. */
  public static <T> void follow(Node node, ObservableValue<T> value, Consumer<? super T> show) {
    value
        .when(node.sceneProperty().map(Objects::nonNull).orElse(false))
        .subscribe(now -> show.accept(now));
  }

  public static <L extends Labeled> L text(L control, ObservableValue<String> text) {
    follow(control, text, control::setText);
    return control;
  }

  /** As {@link #text}, but while there is no text the control gives up its room. */
  public static <L extends Labeled> L textIfAny(L control, ObservableValue<String> text) {
    return shown(text(control, text), text.map(words -> !words.isEmpty()));
  }

  public static <N extends Node> N shown(N node, ObservableValue<Boolean> shown) {
    follow(node, shown, now -> Widgets.setShown(node, now));
    return node;
  }

  public static <N extends Node> N enabled(N node, ObservableValue<Boolean> enabled) {
    follow(node, enabled, now -> node.setDisable(!now));
    return node;
  }

  /** Sets the {@code :on} state of the style sheet. */
  public static <N extends Node> N lit(N node, ObservableValue<Boolean> lit) {
    follow(node, lit, now -> Widgets.setOn(node, now));
    return node;
  }

  /** Makes a pane's children afresh whenever the value changes. */
  public static <T, P extends Pane> P children(
      P pane, ObservableValue<T> value, Function<T, List<? extends Node>> make) {
    follow(pane, value, now -> pane.getChildren().setAll(make.apply(now)));
    return pane;
  }

  /** A check box that shows a value, and reports only what the user does to it. */
  public static CheckBox checked(
      CheckBox box, ObservableValue<Boolean> value, Consumer<Boolean> clicked) {
    follow(box, value, box::setSelected);
    box.setOnAction(event -> clicked.accept(box.isSelected()));
    return box;
  }
}
