package foothold.app.inspector;

import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.content.files.Presets;
import foothold.engine.catalog.Comparison;
import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Lane;
import foothold.engine.tuning.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Which lanes the inspector changes, and their controller and preset. */
final class LanePickers extends GridPane {
  private final SceneModel sceneModel;
  private final Picker<Optional<String>> scope;
  private final Picker<ControllerKind> controller;
  private final Picker<Preset> preset;

  LanePickers(AppModel model) {
    sceneModel = model.sceneModel();
    List<Lane> lanes =
        sceneModel.session().lanes().stream().filter(lane -> !lane.frozen()).toList();
    List<Optional<String>> scopes = new ArrayList<>(List.of(Optional.empty()));
    lanes.forEach(lane -> scopes.add(Optional.of(lane.name())));
    scope = new Picker<>(
        "scope",
        scopes,
        name -> name.orElse("All lanes"),
        name -> sceneModel.setScope(name.orElse(null)));
    controller = new Picker<>(
        "controller",
        model.offerings().controllers(),
        ControllerKind::title,
        kind -> model.attempt(() -> sceneModel.change(lane -> lane.with(kind))));
    preset = new Picker<>("preset", model.offerings().presets(), Preset::name, sceneModel::use);
    Widgets.explained(
        preset,
        Presets.ALL.stream()
            .map(each -> each.name() + ": " + each.about())
            .collect(Collectors.joining("\n")));
    if (lanes.size() > 1 && !sceneModel.isBlind()) {
      add("Change", scope);
    }
    if (!sceneModel.isBlind() && sceneModel.comparison() != Comparison.CONTROLLERS) {
      add("Control", controller);
    }
    if (sceneModel.comparison() != Comparison.PRESETS) {
      add("Preset", preset);
    }
    getStyleClass().add("lane-pickers");
  }

  private void add(String name, Picker<?> picker) {
    picker.setAccessibleText(name);
    GridPane.setHgrow(picker, Priority.ALWAYS);
    addRow(getRowCount(), Widgets.unsqueezed(Widgets.label(name)), picker);
  }

  void refresh() {
    scope.mirror(List.of(sceneModel.scope()));
    controller.mirror(sceneModel.inScope().stream().map(Lane::controller).toList());
    preset.mirror(sceneModel.inScope().stream().map(Lane::preset).toList());
  }
}
