package foothold.app.inspector;

import foothold.app.desk.Bench;
import foothold.app.desk.Desk;
import foothold.app.desk.ViewOptions;
import foothold.app.look.Changes;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Technique;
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
  private final Desk desk;
  private final Sheet sheet;
  private final VBox content = Widgets.styled(new VBox(), "content");
  private final List<Runnable> mirrors = new ArrayList<>();
  private final Changes built = new Changes();
  private final Changes values = new Changes();

  public InspectorPane(Desk desk, Sheet sheet) {
    this.desk = desk;
    this.sheet = sheet;
    setId("inspector");
    getChildren().add(Widgets.scrolling(content));
    getStyleClass().add("inspector");
  }

  public void refresh() {
    Bench bench = desk.bench();
    Session session = bench.session();
    boolean rebuilt = built.in(
        bench,
        session.lanes().stream().map(Lane::name).toList(),
        bench.comparison(),
        bench.isBlind(),
        desk.cast().controllers(),
        Map.copyOf(desk.memory().presets()));
    if (rebuilt) {
      build(bench);
    }
    if (values.in(
            session.lanes(),
            session.lanes().stream().map(session::tuning).toList(),
            bench.scope(),
            bench.sweeper().tunable(),
            bench.history().canUndo(),
            bench.history().canRedo(),
            desk.problem())
        || rebuilt) {
      mirrors.forEach(Runnable::run);
    }
  }

  private void build(Bench bench) {
    mirrors.clear();
    Scene scene = bench.session().scene();
    TuningBar bar = new TuningBar(desk, sheet);
    mirrors.add(bar::refresh);
    content.getChildren().setAll(bar);
    if (bench.session().hasTime()) {
      LanePickers pickers = new LanePickers(desk);
      mirrors.add(pickers::refresh);
      content.getChildren().add(pickers);
    }
    scene.show().sliders().forEach(tunable -> content.getChildren().add(row(bench, tunable)));
    if (!scene
        .show()
        .sliders()
        .containsAll(Catalog.tunables(Catalog.techniques(scene.subject())))) {
      content
          .getChildren()
          .add(new Fold("all-settings", "All settings", () -> otherSettings(bench)));
    }

    if (bench.session().hasTime() && !bench.isBlind()) {
      Differences differences = new Differences(bench);
      mirrors.add(differences::refresh);
      content.getChildren().add(differences);
    }

    content.getChildren().add(Widgets.label("Overlays", "section"));
    List<Overlay> others = new ArrayList<>(Catalog.overlays(scene.subject()));
    others.removeAll(scene.show().overlays());
    content.getChildren().addAll(overlays(bench, scene.show().overlays()));
    if (others.size() == 1) {
      content.getChildren().addAll(overlays(bench, others));
    } else if (!others.isEmpty()) {
      content
          .getChildren()
          .add(new Fold("all-overlays", "All overlays", () -> overlays(bench, others)));
    }
    if (bench.session().hasTime() && !bench.isBlind()) {
      ViewOptions view = bench.view();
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
      if (bench.session().lanes().size() > 1) {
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

  private List<Node> otherSettings(Bench bench) {
    Scene scene = bench.session().scene();
    List<Node> nodes = new ArrayList<>();
    for (Technique technique : Catalog.techniques(scene.subject())) {
      List<Tunable<?>> rest = technique.tunables().stream()
          .filter(tunable -> !scene.show().sliders().contains(tunable))
          .toList();
      if (!rest.isEmpty()) {
        nodes.add(Widgets.label(technique.title(), "group"));
        rest.forEach(tunable -> nodes.add(row(bench, tunable)));
      }
    }
    return nodes;
  }

  private TunableRow row(Bench bench, Tunable<?> tunable) {
    TunableRow row = TunableRow.of(bench, tunable);
    row.refresh();
    mirrors.add(row::refresh);
    return row;
  }

  private static List<Node> overlays(Bench bench, List<Overlay> overlays) {
    ViewOptions view = bench.view();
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
