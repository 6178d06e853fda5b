package foothold.app.editor;

import atlantafx.base.theme.Styles;
import foothold.api.Vector2;
import foothold.app.look.Bind;
import foothold.app.look.KeyNames;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.model.Editor;
import foothold.app.model.Tool;
import foothold.app.viewmodel.EditorViewModel;
import foothold.engine.problem.Spelling;
import java.util.EnumSet;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The editor's tools, the level and a status bar. It takes the place of the stage and the timeline. */
public final class EditorPane extends VBox {
  private final EditorCanvas canvas;

  public EditorPane(EditorViewModel model) {
    canvas = new EditorCanvas(model);
    VBox.setVgrow(canvas, Priority.ALWAYS);
    getChildren().addAll(tools(model), canvas, statusBar(model));
    getStyleClass().add("stage-pane");
  }

  private Node tools(EditorViewModel model) {
    Editor editor = model.editor;
    HBox tools = new HBox();
    for (Tool tool : EnumSet.range(Tool.SELECT, Tool.START)) {
      Button button = Widgets.button(
          "tool-" + Spelling.fold(tool.name()),
          tool.label,
          () -> editor.pick(tool),
          Styles.FLAT,
          "compact",
          "choice");
      tools
          .getChildren()
          .add(Bind.lit(Widgets.explained(button, tool.hint), model.tool.map(tool::equals)));
    }
    Button undo = Widgets.iconButton(
        "edit-undo",
        Feather.CORNER_UP_LEFT,
        "Undo (" + KeyNames.command("Z") + ")",
        editor.history()::undo);
    Button redo = Widgets.iconButton(
        "edit-redo",
        Feather.CORNER_UP_RIGHT,
        "Redo (" + KeyNames.command("Y") + ")",
        editor.history()::redo);
    HBox others = new HBox(
        Bind.enabled(undo, model.canUndo),
        Bind.enabled(redo, model.canRedo),
        Widgets.iconButton("edit-zoom-out", Feather.ZOOM_OUT, "Zoom out", () -> canvas.zoom(-1)),
        Widgets.iconButton(
            "edit-zoom-in",
            Feather.ZOOM_IN,
            "Zoom in, as the wheel does. Drag with the right button to pan",
            () -> canvas.zoom(1)),
        Widgets.iconButton("edit-fit", Feather.MAXIMIZE, "Fit the map", canvas::fit),
        Widgets.button("edit-play", "Play", model::playOn, Styles.ACCENT, "compact"));
    return Widgets.styled(new WrappingRow(16, tools, others), "editor-bar");
  }

  private static Node statusBar(EditorViewModel model) {
    Label coordinates =
        Bind.text(Widgets.unsqueezed(Widgets.label("", "coordinates")), model.coordinates);
    coordinates.setId("coordinates");
    Label status =
        Bind.lit(Bind.text(Widgets.paragraph("", "status"), model.status), model.isRefused);
    status.setId("editor-status");
    Label size = Bind.text(Widgets.unsqueezed(Widgets.label("", "rules")), model.size);
    return Widgets.styled(
        Widgets.row(coordinates, status, Widgets.spacer(), size), "editor-status");
  }

  public void takeFocus() {
    canvas.requestFocus();
  }

  /** Where on the screen a point of the level is. */
  public Point2D onScreen(Vector2 point) {
    Vector2 pixel = canvas.viewport().toScreen(point);
    return canvas.localToScreen(pixel.x(), pixel.y());
  }
}
