package foothold.app.inspector;

import foothold.app.look.Changes;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.app.model.ViewOptions;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Feature;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The few controls that a step is about, with all the others one click away. */
public final class InspectorPane extends VBox {
  private final AppModel model;
  private final Sheet sheet;
  private final VBox content = Widgets.styled(new VBox(), "content");
  private final List<Runnable> mirrors = new ArrayList<>();
  private final Changes built = new Changes();
  private final Changes values = new Changes();

  public InspectorPane(AppModel model, Sheet sheet) {
    this.model = model;
    this.sheet = sheet;
    setId("inspector");
    getChildren().add(Widgets.scrolling(content));
    getStyleClass().add("inspector");
  }

  public void refresh() {
    SceneModel sceneModel = model.sceneModel();
    Session session = sceneModel.session();
    boolean rebuilt = built.in(
        sceneModel,
        session.lanes().stream().map(Lane::name).toList(),
        sceneModel.comparison(),
        sceneModel.isBlind(),
        model.offerings().controllers(),
        Map.copyOf(model.memory().presets()));
    if (rebuilt) {
      build(sceneModel);
    }
    if (values.in(
            session.lanes(),
            session.lanes().stream().map(session::tuning).toList(),
            sceneModel.scope(),
            sceneModel.sweeper().tunable(),
            sceneModel.history().canUndo(),
            sceneModel.history().canRedo(),
            model.problem())
        || rebuilt) {
      mirrors.forEach(Runnable::run);
    }
  }

  private void build(SceneModel sceneModel) {
    mirrors.clear();
    Scene scene = sceneModel.session().scene();
    TuningBar bar = new TuningBar(model, sheet);
    mirrors.add(bar::refresh);
    content.getChildren().setAll(bar);
    if (sceneModel.session().hasTime()) {
      LanePickers pickers = new LanePickers(model);
      mirrors.add(pickers::refresh);
      content.getChildren().add(pickers);
    }
    scene.show().sliders().forEach(tunable -> content.getChildren().add(row(sceneModel, tunable)));
    if (!scene.show().sliders().containsAll(Catalog.tunables(Catalog.features(scene.subject())))) {
      content
          .getChildren()
          .add(new Fold("all-settings", "All settings", () -> otherSettings(sceneModel)));
    }

    if (sceneModel.session().hasTime() && !sceneModel.isBlind()) {
      Differences differences = new Differences(sceneModel);
      mirrors.add(differences::refresh);
      content.getChildren().add(differences);
    }

    content.getChildren().add(Widgets.label("Overlays", "section"));
    List<Overlay> others = new ArrayList<>(Catalog.overlays(scene.subject()));
    others.removeAll(scene.show().overlays());
    content.getChildren().addAll(overlays(sceneModel, scene.show().overlays()));
    if (others.size() == 1) {
      content.getChildren().addAll(overlays(sceneModel, others));
    } else if (!others.isEmpty()) {
      content
          .getChildren()
          .add(new Fold("all-overlays", "All overlays", () -> overlays(sceneModel, others)));
    }
    if (sceneModel.session().hasTime() && !sceneModel.isBlind()) {
      ViewOptions view = sceneModel.view();
      content
          .getChildren()
          .addAll(
              Widgets.label("View", "section"),
              check(
                  "show-scorecard",
                  "Scorecard",
                  "Measure each lane's running and jumping.",
                  view.scorecard(),
                  view::setScorecard));
      content
          .getChildren()
          .add(check(
              "show-outside",
              "Camera from outside",
              "Also draw the whole map, with the camera's view marked on it.",
              view.outside(),
              view::setOutside));
      if (sceneModel.session().lanes().size() > 1) {
        content
            .getChildren()
            .add(check(
                "show-ghosts",
                "Lanes as ghosts",
                "Draw all lanes in one picture.",
                view.ghosts(),
                view::setGhosts));
      }
    }
  }

  private List<Node> otherSettings(SceneModel sceneModel) {
    Scene scene = sceneModel.session().scene();
    List<Node> nodes = new ArrayList<>();
    for (Feature technique : Catalog.features(scene.subject())) {
      List<Tunable<?>> rest = technique.tunables().stream()
          .filter(tunable -> !scene.show().sliders().contains(tunable))
          .toList();
      if (!rest.isEmpty()) {
        nodes.add(Widgets.label(technique.title(), "group"));
        rest.forEach(tunable -> nodes.add(row(sceneModel, tunable)));
      }
    }
    return nodes;
  }

  private TunableRow row(SceneModel sceneModel, Tunable<?> tunable) {
    TunableRow row = TunableRow.of(sceneModel, tunable);
    row.refresh();
    mirrors.add(row::refresh);
    return row;
  }

  private static List<Node> overlays(SceneModel sceneModel, List<Overlay> overlays) {
    ViewOptions view = sceneModel.view();
    return overlays.stream()
        .<Node>map(overlay -> check(
            "overlay-" + overlay.key(),
            overlay.label(),
            overlay.help(),
            view.overlays().contains(overlay),
            on -> view.setOverlay(overlay, on)))
        .toList();
  }

  private static CheckBox check(
      String id, String text, String help, boolean selected, Consumer<Boolean> changed) {
    CheckBox box = Widgets.explained(new CheckBox(text), help);
    box.setId(id);
    box.setSelected(selected);
    box.setOnAction(event -> changed.accept(box.isSelected()));
    return box;
  }
}
