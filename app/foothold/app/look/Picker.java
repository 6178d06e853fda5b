package foothold.app.look;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down that shows a value held elsewhere, and reports only what the user picks. */
public final class Picker<T> extends ComboBox<T> {
  private List<T> held = List.of();
  private boolean mirroring;

  /** {@code name} is what a screen reader calls it. */
  public Picker(
      String id, String name, List<T> options, Function<T, String> nameOf, Consumer<T> picked) {
    setId(id);
    setAccessibleText(name);
    setPromptText("differs by lane");
    getItems().setAll(options);
    setMaxWidth(Double.MAX_VALUE);
    setMinWidth(0);
    getStyleClass().add("compact");
    setConverter(new StringConverter<>() {
      @Override
      public String toString(@Nullable T option) {
        return option == null ? "" : nameOf.apply(option);
      }

      @Override
      public T fromString(String text) {
        throw new UnsupportedOperationException("a picker cannot be typed into");
      }
    });
    setButtonCell(new ListCell<>() {
      @Override
      protected void updateItem(@Nullable T option, boolean empty) {
        super.updateItem(option, empty);
        setText(option == null ? getPromptText() : nameOf.apply(option));
      }
    });
    valueProperty().addListener((property, before, now) -> {
      if (!mirroring && now != null) {
        picked.accept(now);
        // The pick may be refused, and then the value held elsewhere does not change.
        Platform.runLater(() -> {
          if (!held.isEmpty()) {
            mirror(held);
          }
        });
      }
    });
  }

  /** Shows the value if all of these are the same, and its prompt if not. */
  public Picker<T> showing(ObservableValue<List<T>> values) {
    Bind.follow(this, values, this::mirror);
    return this;
  }

  public void mirror(List<T> values) {
    held = values;
    mirroring = true;
    setValue(values.stream().distinct().count() == 1 ? values.get(0) : null);
    mirroring = false;
  }
}
