package foothold.app.inspector;

import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TuningViewModel;
import foothold.content.files.Presets;
import foothold.engine.catalog.Comparison;
import foothold.engine.controller.ControllerKind;
import foothold.engine.tuning.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Which lanes the inspector changes, and their controller and preset. */
final class LanePickers extends GridPane {
  LanePickers(TuningViewModel model, TuningViewModel.Contents contents) {
    getStyleClass().add("lane-pickers");
    if (hasScope(contents)) {
      add("Change", scope("scope", model, contents));
    }
    if (!contents.hidesLanes() && contents.comparison() != Comparison.CONTROLLERS) {
      add(
          "Control",
          new Picker<>(
                  "controller",
                  "Controller",
                  contents.controllers(),
                  ControllerKind::title,
                  model::use)
              .showing(model.controllers));
    }
    if (contents.comparison() != Comparison.PRESETS) {
      add(
          "Preset",
          Widgets.explained(
              new Picker<>("preset", "Preset", contents.presets(), Preset::name, model::use)
                  .showing(model.presets),
              Presets.ALL.stream()
                  .map(each -> each.name() + ": " + each.about())
                  .collect(Collectors.joining("\n"))));
    }
  }

  static boolean hasScope(TuningViewModel.Contents contents) {
    return contents.lanes().size() > 1 && !contents.hidesLanes();
  }

  static Picker<Optional<String>> scope(
      String id, TuningViewModel model, TuningViewModel.Contents contents) {
    List<Optional<String>> scopes = new ArrayList<>(List.of(Optional.empty()));
    contents.lanes().forEach(lane -> scopes.add(Optional.of(lane)));
    return new Picker<>(
            id,
            "The lanes that the sliders change",
            scopes,
            name -> name.orElse("All lanes"),
            model::setScope)
        .showing(model.scope.map(List::of));
  }

  private void add(String name, Picker<?> picker) {
    Label label = Widgets.unsqueezed(Widgets.label(name));
    label.setLabelFor(picker);
    GridPane.setHgrow(picker, Priority.ALWAYS);
    addRow(getRowCount(), label, picker);
  }
}
