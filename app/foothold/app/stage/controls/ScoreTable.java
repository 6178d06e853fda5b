package foothold.app.stage.controls;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.ScorecardViewModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.simulation.Measure;
import foothold.engine.simulation.Scorecard;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The scorecard, with a row for each lane. */
public final class ScoreTable extends GridPane {
  /** With less room than this, in ems, each lane's name stands above its row. */
  private static final double ROOM_FOR_NAMES = 50;

  private final ScorecardViewModel model;
  private final Label corner = Widgets.label("Measured now", "column-heading");

  public ScoreTable(ScorecardViewModel model, ObservableValue<Number> room) {
    this.model = model;
    setId("scorecard");
    getStyleClass().add("scorecard");
    getColumnConstraints().add(new ColumnConstraints());
    for (int column = 0; column <= Measure.values().length; column++) {
      getColumnConstraints()
          .add(new ColumnConstraints(
              USE_PREF_SIZE,
              USE_COMPUTED_SIZE,
              Double.MAX_VALUE,
              Priority.ALWAYS,
              HPos.RIGHT,
              false));
    }
    ObservableValue<Boolean> isNarrow = room.flatMap(width ->
        corner.fontProperty().map(font -> width.doubleValue() < ROOM_FOR_NAMES * font.getSize()));
    Bind.follow(this, model.rows, rows -> fill(rows, isNarrow.getValue()));
    Bind.follow(this, isNarrow, narrow -> fill(model.rows.getValue(), narrow));
    Bind.follow(this, model.isStale, stale -> setOpacity(stale ? 0.55 : 1));
  }

  private void fill(List<ScorecardViewModel.ScoreRow> rows, boolean isNarrow) {
    getChildren().clear();
    if (rows.isEmpty()) {
      return;
    }
    Widgets.setShown(corner, !isNarrow);
    addRow(0, corner);
    for (Measure measure : Measure.values()) {
      addRow(0, heading(measure.label(), measure.unit(), measure.help()));
    }
    addRow(
        0,
        heading(
            "Special cases",
            "count",
            "Code that exists for one kind of meeting with the world. Click a count to read it."));
    for (int index = 0; index < rows.size(); index++) {
      Label name = Widgets.label(rows.get(index).lane().signedCaption());
      name.setGraphic(Widgets.swatch(rows.get(index).lane().colour()));
      int row = isNarrow ? 2 * index + 2 : index + 1;
      if (isNarrow) {
        add(name, 0, row - 1, Measure.values().length, 1);
      }
      addRow(row, isNarrow ? new Region() : name);
      Scorecard card = rows.get(index).card();
      for (Measure measure : Measure.values()) {
        Label cell = Widgets.label(card.text(measure));
        cell.setId("score-" + index + "-" + measure.key());
        addRow(row, cell);
      }
      addRow(
          row,
          Catalog.CONTROLLERS.contains(card.controller())
              ? specialCases(card.controller(), index)
              : Widgets.label(""));
    }
  }

  /** It takes two lines, so that the columns are narrow. */
  private static Label heading(String name, String unit, String help) {
    String lines = name.contains(" ") ? name.replaceFirst(" (?!.* )", "\n") : "\n" + name;
    return Widgets.explained(Widgets.label(lines + "\n" + unit, "column-heading"), help);
  }

  private MenuButton specialCases(ControllerKind controller, int index) {
    MenuButton menu = Widgets.menu(
        "cases-" + index, String.valueOf(controller.specialCases().size()), Styles.FLAT, "tiny");
    menu.setAccessibleText("The " + menu.getText() + " special cases of " + controller.title());
    controller
        .specialCases()
        .forEach(special -> menu.getItems()
            .add(Widgets.item(
                new MenuItem(), special.purpose(), () -> model.read(special.source()))));
    return menu;
  }
}
