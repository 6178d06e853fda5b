package foothold.app.editor;

import atlantafx.base.theme.Styles;
import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.app.look.Bind;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.model.Editor;
import foothold.app.viewmodel.EditorViewModel;
import foothold.content.editing.Literals;
import foothold.content.files.TomlText;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.entity.SolidEntity;
import foothold.engine.entity.Wire;
import foothold.engine.problem.Decimals;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** A control for each key of the selected entity. It is made from the keys that the entity's type declares. */
final class PropertyForm extends GridPane {
  private static final Map<Side, String> APPROACHES = new EnumMap<>(
      Map.of(Side.TOP, "above", Side.BOTTOM, "below", Side.LEFT, "left", Side.RIGHT, "right"));

  private final Editor editor;
  private final int number;
  private final List<Consumer<Placement>> mirrors = new ArrayList<>();

  PropertyForm(EditorViewModel model, Placement entity) {
    editor = model.editor;
    number = editor.selected();
    getStyleClass().add("lane-pickers");
    add(
        Widgets.row(
            Widgets.label(entity.type().name(), "section"),
            Widgets.spacer(),
            Widgets.iconButton("edit-delete", Feather.TRASH_2, "Delete it (Del)", editor::delete)),
        0,
        0,
        2,
        1);
    row(
        "id",
        fields(
            "id",
            now -> List.of(now.id()),
            texts -> texts.get(0).isEmpty() ? "" : TomlText.quoted(texts.get(0))));
    if (entity.get(SolidEntity.POINTS).isEmpty()) {
      List.of(Key.AT, Key.SIZE).forEach(this::addKey);
    }
    entity.type().keys().forEach(this::addKey);
    Bind.follow(
        this,
        model.draft,
        draft -> editor
            .selection()
            .filter(now -> editor.selected() == number && now.type().equals(entity.type()))
            .ifPresent(now -> mirrors.forEach(mirror -> mirror.accept(now))));
  }

  private void addKey(Key<?> key) {
    String name = key.name();
    if (key instanceof Key.Amount amount) {
      row(
          name,
          fields(
              name, now -> List.of(Decimals.text(now.get(amount))), texts -> number(texts.get(0))));
    } else if (key instanceof Key.Pair || key instanceof Key.Direction) {
      row(
          name,
          fields(
              name,
              now -> Stream.of(Axis.values())
                  .map(axis -> Decimals.text(((Vector2) now.get(key)).along(axis)))
                  .toList(),
              texts -> Literals.list(texts.stream().map(PropertyForm::number))));
    } else if (key instanceof Key.Label label) {
      row(
          name,
          fields(name, now -> List.of(now.get(label)), texts -> TomlText.quoted(texts.get(0))));
    } else if (key instanceof Key.Labels labels) {
      row(
          name,
          fields(
              name,
              now -> List.of(String.join(", ", now.get(labels))),
              texts -> Literals.words(Stream.of(texts.get(0).split(",", -1))
                  .map(String::strip)
                  .filter(word -> !word.isEmpty()))));
    } else if (key instanceof Key.WiredPair pair) {
      row(
          name,
          fields(
              name,
              now -> now.get(pair).stream().map(Wire::text).toList(),
              texts -> Literals.list(texts.stream().map(Literals::wire))));
    } else if (key instanceof Key.Wired wired) {
      row(name, sources(wired));
      add(
          fields(
              name,
              now -> List.of(now.get(wired).text()),
              texts -> texts.get(0).isEmpty() ? "" : Literals.wire(texts.get(0))),
          0,
          getRowCount(),
          2,
          1);
    } else if (key instanceof Key.Flag flag) {
      row(name, check(name, "", now -> now.get(flag), on -> set(name, on.toString())));
    } else if (key instanceof Key.Word<?> word) {
      row(name, words(word));
    } else if (key instanceof Key.Sides sides) {
      row(name, sides(sides));
    }
    // Points have grips on the level, and no field.
  }

  private void row(String name, Region control) {
    GridPane.setHgrow(control, Priority.ALWAYS);
    Label label = Widgets.unsqueezed(Widgets.label(name));
    label.setLabelFor(control);
    addRow(getRowCount(), label, control);
  }

  /** Anything but a number goes in quotes, so that the scene reader can say what it wanted. */
  private static String number(String typed) {
    try {
      return Decimals.text(Double.parseDouble(typed.replace(',', '.')));
    } catch (NumberFormatException nonsense) {
      return TomlText.quoted(typed);
    }
  }

  private HBox fields(
      String name, Function<Placement, List<String>> read, Function<List<String>, String> write) {
    List<TextField> fields = read.apply(editor.selection().orElseThrow()).stream()
        .map(TextField::new)
        .toList();
    Runnable commit = () -> {
      List<String> typed = fields.stream().map(field -> field.getText().strip()).toList();
      if (editor.selected() == number
          && !typed.equals(read.apply(editor.selection().orElseThrow()))) {
        boolean sound = set(name, write.apply(typed));
        fields.forEach(field -> field.pseudoClassStateChanged(Styles.STATE_DANGER, !sound));
      }
    };
    for (int index = 0; index < fields.size(); index++) {
      int part = index;
      TextField field = Widgets.styled(fields.get(part), "compact");
      field.setId("property-" + name + (part == 0 ? "" : "-y"));
      field.setAccessibleText(fields.size() == 1 ? name : name + (part == 0 ? ", x" : ", y"));
      field.setPrefColumnCount(3);
      field.setOnAction(event -> commit.run());
      field.focusedProperty().addListener((property, before, focused) -> {
        if (!focused) {
          commit.run();
        }
      });
      HBox.setHgrow(field, Priority.ALWAYS);
      mirrors.add(now -> {
        field.setText(read.apply(now).get(part));
        field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
      });
    }
    return Widgets.row(fields.toArray(Node[]::new));
  }

  /** Offers each field of another entity that is of the type that the wire needs. */
  private MenuButton sources(Key.Wired wired) {
    MenuButton menu = Widgets.menu("wire-" + wired.name(), "Wire to…", "compact");
    mirrors.add(now -> {
      menu.getItems().clear();
      for (Placement other : editor.draft().entities()) {
        other.type().fields().stream()
            .filter(field -> field.type() == wired.type()
                && !other.id().isEmpty()
                && !other.id().equals(now.id()))
            .map(field -> other.id() + "." + field.name())
            .forEach(source -> menu.getItems()
                .add(Widgets.item(
                    new MenuItem(), source, () -> set(wired.name(), Literals.wire(source)))));
      }
      menu.setDisable(menu.getItems().isEmpty());
    });
    return menu;
  }

  private <T> Picker<T> words(Key.Word<T> word) {
    Picker<T> picker = new Picker<>(
        "property-" + word.name(),
        word.name(),
        word.options(),
        word.nameOf(),
        option -> set(word.name(), TomlText.quoted(word.nameOf().apply(option))));
    mirrors.add(now -> picker.mirror(List.of(now.get(word))));
    return picker;
  }

  private FlowPane sides(Key.Sides sides) {
    FlowPane boxes = new FlowPane(6, 3);
    boxes.setPrefWrapLength(120);
    APPROACHES.forEach((side, word) -> boxes
        .getChildren()
        .add(check(word, word, now -> now.get(sides).contains(side), on -> {
          Set<Side> open = editor.selection().orElseThrow().get(sides);
          set(
              sides.name(),
              Literals.words(APPROACHES.entrySet().stream()
                  .filter(each -> each.getKey() == side ? on : open.contains(each.getKey()))
                  .map(Map.Entry::getValue)));
        })));
    return boxes;
  }

  private CheckBox check(
      String name, String text, Predicate<Placement> read, Consumer<Boolean> write) {
    CheckBox box = new CheckBox(text);
    box.setId("property-" + name);
    box.setAccessibleText(name);
    box.setOnAction(event -> write.accept(box.isSelected()));
    mirrors.add(now -> box.setSelected(read.test(now)));
    return box;
  }

  private boolean set(String key, String value) {
    editor.history().endGesture();
    boolean sound = editor.set(Map.of(key, value));
    editor.history().endGesture();
    return sound;
  }
}
