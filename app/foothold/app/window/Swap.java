package foothold.app.window;

import foothold.app.editor.Editor;
import foothold.app.look.Widgets;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows its usual pane, or in its place one that is made for whichever editor is open. */
final class Swap<T extends Region> extends StackPane {
  private final Region usual;
  private final Function<Editor, T> maker;
  private @Nullable Editor madeFor;
  private @Nullable T made;

  Swap(Region usual, Function<Editor, T> maker) {
    super(usual);
    this.usual = usual;
    this.maker = maker;
    setMinSize(0, 0);
    setAlignment(Pos.TOP_LEFT);
  }

  /** The editor's pane, if that is the one on show. */
  Optional<T> follow(Optional<Editor> editor) {
    if (editor.isPresent() && !editor.get().equals(madeFor)) {
      madeFor = editor.get();
      made = maker.apply(editor.get());
      getChildren().setAll(usual, made);
    }
    Widgets.setShown(usual, editor.isEmpty());
    if (made != null) {
      Widgets.setShown(made, editor.isPresent());
    }
    return Optional.ofNullable(editor.isPresent() ? made : null);
  }
}
