package foothold.app.editor;

import atlantafx.base.theme.Styles;
import foothold.api.Vector2;
import foothold.app.look.KeyNames;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.problem.Spelling;
import foothold.engine.simulation.Worker;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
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
  private final Editor editor;
  private final EditorCanvas editorCanvas;
  private final Map<Tool, Button> tools = new EnumMap<>(Tool.class);
  private final Button undo;
  private final Button redo;
  private final Label coordinates = Widgets.unsqueezed(Widgets.label("", "coordinates"));
  private final Label status = Widgets.paragraph("", "status");
  private final Label size = Widgets.unsqueezed(Widgets.label("", "rules"));

  public EditorPane(AppModel model, Editor editor, Worker worker) {
    this.editor = editor;
    editorCanvas = new EditorCanvas(model, editor, worker);
    for (Tool tool : EnumSet.range(Tool.SELECT, Tool.START)) {
      tools.put(
          tool,
          Widgets.explained(
              Widgets.button(
                  "tool-" + Spelling.fold(tool.name()),
                  tool.label,
                  () -> editor.pick(tool),
                  Styles.FLAT,
                  "compact",
                  "choice"),
              tool.hint));
    }
    undo = Widgets.iconButton(
        "edit-undo",
        Feather.CORNER_UP_LEFT,
        "Undo (" + KeyNames.command("Z") + ")",
        editor.history()::undo);
    redo = Widgets.iconButton(
        "edit-redo",
        Feather.CORNER_UP_RIGHT,
        "Redo (" + KeyNames.command("Y") + ")",
        editor.history()::redo);
    HBox bar = Widgets.styled(new HBox(tools.values().toArray(Node[]::new)), "row", "editor-bar");
    bar.getChildren()
        .addAll(
            Widgets.spacer(),
            undo,
            redo,
            Widgets.iconButton(
                "edit-zoom-out", Feather.ZOOM_OUT, "Zoom out", () -> editorCanvas.zoom(-1)),
            Widgets.iconButton(
                "edit-zoom-in",
                Feather.ZOOM_IN,
                "Zoom in, as the wheel does. Drag with the right button to pan",
                () -> editorCanvas.zoom(1)),
            Widgets.iconButton("edit-fit", Feather.MAXIMIZE, "Fit the map", editorCanvas::fit),
            Widgets.button(
                "edit-play",
                "Play",
                () -> model.attempt(model.drafting()::toggle),
                Styles.ACCENT,
                "compact"));
    coordinates.setId("coordinates");
    status.setId("editor-status");
    VBox.setVgrow(editorCanvas, Priority.ALWAYS);
    getChildren()
        .addAll(
            bar,
            editorCanvas,
            Widgets.styled(
                Widgets.row(coordinates, status, Widgets.spacer(), size), "editor-status"));
    getStyleClass().add("stage-pane");
  }

  public void refresh(Palette palette) {
    tools.forEach((tool, button) -> Widgets.setOn(button, tool == editor.tool()));
    undo.setDisable(!editor.history().canUndo());
    redo.setDisable(!editor.history().canRedo());
    coordinates.setText(String.format(
        Locale.ROOT, "x %.2f  y %.2f", editor.pointer().x(), editor.pointer().y()));
    status.setText(editor.status());
    Widgets.setOn(status, !editor.refusal().isEmpty());
    size.setText(editor.draft().grid().width() + " × " + editor.draft().grid().height()
        + (editor.isDirty() ? ", unsaved" : ""));
    editorCanvas.refresh(palette);
  }

  public void takeFocus() {
    editorCanvas.requestFocus();
  }

  /** Where on the screen a point of the level is. */
  public Point2D onScreen(Vector2 point) {
    Vector2 pixel = editorCanvas.viewport().toScreen(point);
    return editorCanvas.localToScreen(pixel.x(), pixel.y());
  }
}
