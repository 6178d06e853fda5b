package foothold.app.stage;

import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Under the lanes: the latest decision in each, and a link to the code that made it. */
final class WhyLines extends VBox {
  /** While playing, news stays up for this long, so that it can be read. */
  private static final int LINGER_TICKS = 40;

  private static final int OLDEST_TICKS = 240;

  /** A reason, and the tick on which it was given. */
  private record Why(int tick, Reason reason) {}

  private final AppModel model;
  private final Changes shownLanes = new Changes();
  private final List<Line> lines = new ArrayList<>();

  WhyLines(AppModel model) {
    this.model = model;
    getStyleClass().add("why-lines");
  }

  void refresh() {
    SceneModel sceneModel = model.sceneModel();
    List<LaneHistory> histories = sceneModel.session().histories();
    if (shownLanes.in(sceneModel, histories.stream().map(LaneHistory::lane).toList())) {
      lines.clear();
      histories.forEach(
          history -> lines.add(new Line(lines.size(), Palette.lane(sceneModel, history.lane()))));
      getChildren().setAll(lines);
    }
    Widgets.setShown(this, !sceneModel.isBlind() && !sceneModel.view().scorecard());
    for (int index = 0; index < histories.size(); index++) {
      lines.get(index).show(latest(histories.get(index), sceneModel));
    }
  }

  /** A reason that is given on every tick, such as pushing at a wall, gives way to one that is new. */
  private static Optional<Why> latest(LaneHistory history, SceneModel sceneModel) {
    Session session = sceneModel.session();
    int linger = session.isPlaying() ? LINGER_TICKS : 0;
    Optional<Why> routine = Optional.empty();
    for (int tick = session.cursor();
        tick >= Math.max(0, session.cursor() - OLDEST_TICKS);
        tick--) {
      if (routine.isPresent() && tick < session.cursor() - linger) {
        break;
      }
      List<Reason> before =
          tick == 0 ? List.of() : history.frame(tick - 1).trace().reasons();
      for (Reason reason : asidesFirst(history.frame(tick).trace().reasons())) {
        if (!sceneModel.view().shows(reason.shownWith())) {
          continue;
        }
        Optional<Why> why = Optional.of(new Why(tick, reason));
        if (before.stream().noneMatch(reason::repeats)) {
          return why;
        }
        routine = routine.or(() -> why);
      }
    }
    return routine;
  }

  /** A reason that belongs to an overlay is what the step is about, if that overlay is on. */
  private static List<Reason> asidesFirst(List<Reason> reasons) {
    return reasons.stream()
        .sorted(Comparator.comparing(reason -> reason.shownWith().equals(Overlay.PICTURE)))
        .toList();
  }

  private final class Line extends HBox {
    private final Label text = Widgets.explained(Widgets.label(""), "");
    private final Hyperlink source = Widgets.unsqueezed(new Hyperlink());

    Line(int index, Color colour) {
      text.setId("why-" + index);
      text.setGraphic(Widgets.swatch(colour));
      source.setId("why-source-" + index);
      getChildren().addAll(text, Widgets.spacer(), source);
      getStyleClass().add("row");
    }

    void show(Optional<Why> found) {
      source.setVisible(found.isPresent());
      Widgets.setOn(
          text, found.isPresent() && found.get().tick() == model.session().cursor());
      text.setText(found
          .map(why -> (model.session().hasTime() ? "tick " + why.tick() + ": " : "")
              + why.reason().text())
          .orElse("no decision to explain yet"));
      text.getTooltip().setText(text.getText());
      found.map(why -> why.reason().source()).ifPresent(ref -> {
        source.setText(Widgets.isNarrow(this) ? "code" : ref.fileName().replace(".java", ""));
        source.setOnAction(event -> model.reader().read(ref));
      });
    }
  }
}
