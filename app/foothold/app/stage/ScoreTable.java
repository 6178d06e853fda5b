package foothold.app.stage;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Measure;
import foothold.engine.simulation.Scorecard;
import foothold.engine.simulation.Worker;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The scorecard, a row for each lane. It is measured again whenever a slider moves. */
final class ScoreTable extends GridPane {
  private final AppModel model;
  private final Worker worker;
  private final Changes measured = new Changes();

  ScoreTable(AppModel model, Worker worker) {
    this.model = model;
    this.worker = worker;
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
  }

  void refresh() {
    SceneModel sceneModel = model.sceneModel();
    Widgets.setShown(
        this,
        sceneModel.view().scorecard() && sceneModel.session().hasTime() && !sceneModel.isBlind());
    if (!isVisible()) {
      return;
    }
    List<Lane> lanes =
        sceneModel.session().histories().stream().map(LaneHistory::lane).toList();
    List<Tuning> tunings = lanes.stream().map(sceneModel.session()::tuning).toList();
    if (measured.in(sceneModel, lanes, tunings)) {
      setOpacity(0.55);
      worker.start(
          () -> IntStream.range(0, lanes.size())
              .mapToObj(index -> new Scorecard(lanes.get(index).controller(), tunings.get(index)))
              .toList(),
          cards -> fill(sceneModel, lanes, cards));
    }
  }

  private void fill(SceneModel sceneModel, List<Lane> lanes, List<Scorecard> cards) {
    setOpacity(1);
    getChildren().clear();
    addRow(0, Widgets.label("Measured now", "column-heading"));
    for (Measure measure : Measure.values()) {
      addRow(
          0,
          Widgets.explained(
              Widgets.label(measure.label() + "\n" + measure.unit(), "column-heading"),
              measure.help()));
    }
    addRow(
        0,
        Widgets.explained(
            Widgets.label("Special\ncases", "column-heading"),
            "Code that exists for one kind of meeting with the world. Click a count to read it."));
    for (int index = 0; index < cards.size(); index++) {
      Label name = Widgets.label(sceneModel.caption(lanes.get(index)));
      name.setGraphic(Widgets.swatch(Palette.lane(sceneModel, lanes.get(index))));
      addRow(index + 1, name);
      for (Measure measure : Measure.values()) {
        Label cell = Widgets.label(cards.get(index).text(measure));
        cell.setId("score-" + index + "-" + measure.key());
        addRow(index + 1, cell);
      }
      ControllerKind controller = cards.get(index).controller();
      addRow(
          index + 1,
          Catalog.CONTROLLERS.contains(controller)
              ? specialCases(controller, index)
              : Widgets.label(""));
    }
  }

  private MenuButton specialCases(ControllerKind controller, int index) {
    MenuButton menu = Widgets.menu(
        "cases-" + index, String.valueOf(controller.specialCases().size()), Styles.FLAT, "tiny");
    controller
        .specialCases()
        .forEach(special -> menu.getItems()
            .add(Widgets.item(
                new MenuItem(), special.purpose(), () -> model.reader().read(special.source()))));
    return menu;
  }
}
