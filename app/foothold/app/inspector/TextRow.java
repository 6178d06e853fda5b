package foothold.app.inspector;

import foothold.app.look.Fonts;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.engine.expression.Formula;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Text;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.jspecify.annotations.Nullable;

/** An expression to edit. A mistake is underlined as it is typed, and never reaches the scene. */
final class TextRow extends TunableRow {

  private final Text tunable;

  private final StyleClassedTextArea editor =
      Widgets.styled(new StyleClassedTextArea(), "expression");
  private final Label complaint = Widgets.paragraph("", "complaint");
  private String applied = "";

  TextRow(TuningViewModel model, Text tunable) {
    super(model, tunable);
    this.tunable = tunable;

    editor.setId(id("editor"));
    editor.setAccessibleText(tunable.label());
    editor.setWrapText(true);
    Widgets.letTabLeave(editor);
    name.setLabelFor(editor);
    editor.widthProperty().addListener((property, before, now) -> Platform.runLater(this::fitText));
    editor.textProperty().addListener((property, before, now) -> Platform.runLater(this::check));
    editor.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    editor.focusedProperty().addListener((property, before, focused) -> {
      if (!focused) {
        apply();
      }
    });
    complaint.setId(id("complaint"));
    Widgets.setShown(complaint, false);
    reset.addEventHandler(ActionEvent.ACTION, event -> editor.replaceText(applied));
    getChildren().addAll(Widgets.row(name, Widgets.spacer(), reset), editor, complaint);
  }

  /** Enter hands the keyboard back to the game, once the text makes sense. */
  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      event.consume();
      if (apply()) {
        getScene().getRoot().requestFocus();
      }
    }
  }

  /** The editor's own way of growing misses a change of width, so the wrapped text is measured here. */
  private void fitText() {
    Insets padding = editor.getInsets();
    javafx.scene.text.Text measure = new javafx.scene.text.Text(editor.getText());
    // The label's type is a little larger than the editor's, so this errs toward a spare line.
    measure.setFont(Fonts.code(name.getFont().getSize()));
    measure.setWrappingWidth(
        Math.max(0, editor.getWidth() - padding.getLeft() - padding.getRight()));
    double height = Math.ceil(
        measure.getLayoutBounds().getHeight() + padding.getTop() + padding.getBottom() + 2);
    editor.setMinHeight(height);
    editor.setPrefHeight(height);
  }

  private boolean apply() {
    Setting<String> setting = check();
    if (setting != null && !editor.getText().equals(applied)) {
      applied = editor.getText();
      model.set(setting);
    }
    return setting != null;
  }

  /** Returns the text as a setting, or marks what is wrong with it. */
  private @Nullable Setting<String> check() {
    String text = editor.getText().replace('\n', ' ');
    editor.clearStyle(0, text.length());
    fitText();
    try {
      Setting<String> setting = tunable.read(text, new Place("", 1, 1));
      Widgets.setShown(complaint, false);
      return setting;
    } catch (BadInput bad) {
      // When it is the end that came too soon, the last thing typed takes the mark.
      int from =
          Math.max(0, Math.min(bad.place().column() - 1, text.stripTrailing().length() - 1));
      editor.setStyleClass(
          from, Math.min(text.length(), from + Formula.lengthOfTokenAt(text, from)), "mistake");
      complaint.setText(bad.advice() + " The old wiring stays.");
      Widgets.setShown(complaint, true);
      return null;
    }
  }

  @Override
  void show(List<Tuning> tunings) {
    String text = tunings.get(0).get(tunable);
    // What is being typed is left alone.
    if (editor.getText().equals(applied) && !text.equals(applied)) {
      applied = text;
      editor.replaceText(text);
    }
  }
}
