package foothold.app.editor;

import foothold.app.look.Changes;
import foothold.app.look.KeyNames;
import foothold.app.look.Palette;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.content.editing.Draft;
import foothold.content.editing.Stamp;
import foothold.engine.entity.Placement;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Takes the inspector's place while editing: saving, the tiles, the entities, and the selected one's properties. */
public final class Toolbox extends VBox {
  private final Editor editor;
  private final TilePicker tiles;
  private final VBox stock = Widgets.styled(new VBox(), "fold-inside");
  private final VBox selection = new VBox();
  private final Map<Stamp, Button> stamps = new LinkedHashMap<>();
  private final Button revert;
  private final Changes selected = new Changes();
  private @Nullable PropertyForm form;

  public Toolbox(Editor editor, Sheet sheet, Runnable save) {
    this.editor = editor;
    tiles = new TilePicker(editor);
    Stamp.ALL.forEach(stamp -> stamps.put(
        stamp,
        Widgets.button(
            "stamp-" + stamp.name(),
            stamp.name(),
            () -> editor.pick(stamp),
            "compact",
            "choice",
            "stamp")));
    revert = Widgets.explained(
        Widgets.button("edit-revert", "Revert", editor::revert, "compact"),
        "Go back to the level in the file. This can be undone.");
    HBox bar = Widgets.row(
        Widgets.explained(
            Widgets.button("edit-save", "Save", save, "compact"),
            "Save the scene (" + KeyNames.command("S") + ")"),
        revert,
        Widgets.button("edit-resize", "Resize…", () -> resize(sheet), "compact"));
    stock
        .getChildren()
        .addAll(
            Widgets.label("Tiles", "section"),
            tiles,
            Widgets.label("Entities", "section"),
            new FlowPane(3, 3, stamps.values().toArray(Node[]::new)));
    getChildren()
        .add(Widgets.scrolling(Widgets.styled(new VBox(bar, selection, stock), "content")));
    getStyleClass().add("inspector");
  }

  public void refresh(Palette palette) {
    tiles.refresh(palette);
    revert.setDisable(!editor.isDirty());
    stamps.forEach((stamp, button) ->
        Widgets.setOn(button, editor.tool() == Tool.PLACE && stamp.equals(editor.stamp())));
    if (selected.in(editor.selected(), editor.selection().map(Placement::type))) {
      form = editor.selection().map(entity -> new PropertyForm(editor, entity)).orElse(null);
      selection.getChildren().setAll(form == null ? List.of() : List.of(form));
    }
    if (form != null) {
      form.refresh();
    }
  }

  private void resize(Sheet sheet) {
    List<TextField> fields = new ArrayList<>();
    HBox row = Widgets.row();
    for (String side : List.of("Left", "Top", "Right", "Bottom")) {
      TextField field = Widgets.styled(new TextField("0"), "compact", "number");
      field.setId("grow-" + Spelling.fold(side));
      field.setAccessibleText(side);
      fields.add(field);
      row.getChildren().addAll(Widgets.label(side), field);
    }
    sheet.show(
        "Resize the map",
        List.of(
            Widgets.paragraph(
                "How many tiles to add at each side. A negative number takes some away."),
            row),
        sheet.answer("sheet-ok", "Resize", () -> {
          Draft grown = editor
              .draft()
              .grown(
                  whole(fields.get(0)),
                  whole(fields.get(1)),
                  whole(fields.get(2)),
                  whole(fields.get(3)));
          editor.change(old -> grown);
        }));
  }

  private static int whole(TextField field) {
    if (!field.getText().strip().matches("[-+]?\\d{1,5}")) {
      throw new BadInput(
          Place.of("map"), "type a whole number, of up to five digits, for each side");
    }
    return Integer.parseInt(field.getText().strip());
  }
}
