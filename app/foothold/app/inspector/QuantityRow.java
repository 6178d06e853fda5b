package foothold.app.inspector;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.content.files.Typed;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Tuning;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A slider, and a field for typing a value that may lie beyond its ends. */
final class QuantityRow extends TunableRow {
  /** About this many values lie along a slider, so that the ones it gives are round. */
  private static final double NOTCHES = 100;

  private final Quantity quantity;

  private final Slider slider;
  private final TextField field = Widgets.styled(new TextField(), "compact", "number");
  private final Label complaint = Widgets.paragraph("", "complaint");
  private final double notch;
  private String shownText = "";
  private boolean mirroring;

  QuantityRow(TuningViewModel model, Quantity quantity) {
    super(model, quantity);
    this.quantity = quantity;
    Range range = quantity.slider();
    notch = quantity.isWhole()
        ? 1
        : Math.pow(10, Math.floor(Math.log10((range.high() - range.low()) / NOTCHES * 2)));

    slider = Widgets.styled(new Slider(range.low(), range.high(), range.low()), Styles.SMALL);
    slider.setId(id("slider"));
    name.setLabelFor(slider);
    slider.setAccessibleText(quantity.label());
    slider.setBlockIncrement(
        Math.max(notch, Math.rint((range.high() - range.low()) / 50 / notch) * notch));
    slider.valueProperty().addListener((property, before, now) -> slid(now.doubleValue()));
    field.setId(id("field"));
    field.setAccessibleText(quantity.label() + ", as a number");
    field.setOnAction(event -> entered());
    field.focusedProperty().addListener((property, before, focused) -> {
      if (!focused) {
        typed();
      }
    });
    complaint.setId(id("complaint"));
    Widgets.setShown(complaint, false);
    HBox.setHgrow(slider, Priority.ALWAYS);
    Label unit = Widgets.unsqueezed(Widgets.label(quantity.unit().symbol(), "unit"));
    getChildren()
        .addAll(
            Widgets.row(name, sweep, Widgets.spacer(), unit),
            Widgets.row(slider, reset, Widgets.unsqueezed(field)),
            complaint);
  }

  private void slid(double value) {
    if (!mirroring) {
      Widgets.setShown(complaint, false);
      double round = Double.parseDouble(Decimals.text(Math.rint(value / notch) * notch));
      model.set(quantity.set(quantity.slider().clamp(round)));
    }
  }

  /** Enter hands the keyboard back to the game, so that the new value can be tried at once. */
  private void entered() {
    if (typed()) {
      getScene().getRoot().requestFocus();
    }
  }

  /** Returns whether what is in the field is usable. Nonsense changes nothing. */
  private boolean typed() {
    String text = field.getText();
    if (text.equals(shownText)) {
      return true;
    }
    try {
      model.set(Typed.value(quantity, text, Place.of(quantity.key())));
      Widgets.setShown(complaint, false);
      shownText = text;
      return true;
    } catch (BadInput bad) {
      complaint.setText("Type a " + (quantity.isWhole() ? "whole " : "") + "number from "
          + quantity.unit().limit() + ".");
      Widgets.setShown(complaint, true);
      field.setText(shownText);
      field.selectAll();
      return false;
    }
  }

  @Override
  void show(List<Tuning> tunings) {
    double value = tunings.get(0).get(quantity);
    mirroring = true;
    if (!slider.isValueChanging()) {
      slider.setValue(value);
    }
    mirroring = false;
    boolean agree = tunings.stream().allMatch(tuning -> tuning.get(quantity) == value);
    String text = agree ? Decimals.text(value, Math.abs(value) < 1 ? 3 : 2) : "varies";
    // What is being typed is left alone.
    if (field.getText().equals(shownText) && !text.equals(shownText)) {
      field.setText(text);
      shownText = text;
    }
  }
}
