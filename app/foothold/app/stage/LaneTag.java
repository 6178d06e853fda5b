package foothold.app.stage;

import foothold.api.Side;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.player.Pose;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A lane's name, its contact flags and its numbers, laid over the top of its picture. */
final class LaneTag extends VBox {
  private final SceneModel sceneModel;
  private final Lane lane;
  private final Label name;
  private final Label note = Widgets.label("", "chip", "note");
  private final Label state = Widgets.label("", "state");
  private final Label statistics = Widgets.label("", "chip", "statistics");
  private final Map<Side, Label> flags = new EnumMap<>(Side.class);
  private final HBox flagRow = Widgets.unsqueezed(Widgets.styled(new HBox(), "chip", "flags"));

  LaneTag(SceneModel sceneModel, Lane lane, int index) {
    this.sceneModel = sceneModel;
    this.lane = lane;
    name = Widgets.label("", "chip", "lane-name");
    name.setId("lane-" + index + "-name");
    name.setGraphic(Widgets.swatch(Palette.lane(sceneModel, lane)));
    note.setId("lane-" + index + "-note");
    for (Side side : Side.values()) {
      Label flag = Widgets.explained(
          Widgets.label(side.name().substring(0, 1), "flag"), "player.contact_" + side.word());
      flag.setId("lane-" + index + "-" + side.word());
      flags.put(side, flag);
      flagRow.getChildren().add(flag);
    }
    flagRow.getChildren().add(state);
    // In a narrow lane the flags go under the name.
    getChildren().addAll(new FlowPane(4, 2, name, flagRow), note, statistics);
    getStyleClass().add("lane-tag");
  }

  void show(LaneHistory history, int tick, Pose pose) {
    Set<Overlay> overlays = sceneModel.view().overlays();
    name.setText(sceneModel.caption(lane));
    note.setText(sceneModel.isBlind() ? "" : idleSettings());
    Widgets.setShown(note, !note.getText().isEmpty());
    Widgets.setShown(flagRow, overlays.contains(Overlay.CONTACTS));
    flags.forEach((side, flag) -> Widgets.setOn(flag, pose.contacts().has(side)));
    state.setText(pose.state().word());
    Widgets.setShown(statistics, overlays.contains(Overlay.STATISTICS));
    if (statistics.isVisible()) {
      statistics.setText(String.format(
          Locale.ROOT,
          "x %6.2f  vx %6.2f  inside %.3f%ny %6.2f  vy %6.2f  tested %.0f",
          history.read("player.x", tick),
          history.read("player.vx", tick),
          history.read("player.overlap", tick),
          history.read("player.y", tick),
          history.read("player.vy", tick),
          history.read("collision.pairs", tick)));
    }
  }

  /** Names whatever has been changed here but does nothing under this lane's controller. */
  private String idleSettings() {
    Tuning tuning = sceneModel.session().tuning(lane);
    Tuning preset = lane.preset().tuning();
    List<String> idle = Catalog.tunables(Catalog.FEATURES).stream()
        .filter(tunable ->
            tuning.differs(preset, tunable) && !Catalog.applies(tunable, lane.controller()))
        .map(Tunable::label)
        .toList();
    return idle.isEmpty() ? "" : String.join(", ", idle) + ": does not apply";
  }
}
