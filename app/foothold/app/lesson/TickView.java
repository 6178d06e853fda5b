package foothold.app.lesson;

import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Reason;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** All that is known of the tick at the cursor, lane by lane, with a link to the code behind each line. */
final class TickView extends VBox {
  private final AppModel model;
  private final VBox page = Widgets.styled(new VBox(), "page", "tick");
  private final Changes shown = new Changes();

  TickView(AppModel model) {
    this.model = model;
    page.setId("tick-page");
    getChildren().add(Widgets.scrolling(page));
  }

  void refresh() {
    Session session = model.session();
    if (!shown.in(
        session.histories(),
        session.isPlaying() ? -1 : session.cursor(),
        model.sceneModel().isBlind())) {
      return;
    }
    if (session.isPlaying() || model.sceneModel().isBlind()) {
      page.getChildren()
          .setAll(Widgets.paragraph(
              model.sceneModel().isBlind()
                  ? "This would give the trial away."
                  : "Click a tick on the timeline, or pause and step with , and .",
              "rules"));
      return;
    }
    page.getChildren().setAll(Widgets.label("Tick " + session.cursor(), "step-title"));
    session
        .histories()
        .forEach(
            history -> lane(history, history.frame(session.cursor()).trace().reasons()));
  }

  private void lane(LaneHistory history, List<Reason> reasons) {
    Label name = Widgets.label(model.sceneModel().caption(history.lane()), "strong");
    name.setGraphic(Widgets.swatch(Palette.lane(model.sceneModel(), history.lane())));
    VBox card = Widgets.styled(new VBox(name), "card");
    List<Overlay> apart = List.of(Overlay.TOUCHES, Overlay.TIMERS);
    section(
        card, "Decisions", reasons.stream().filter(reason -> !apart.contains(reason.shownWith())));
    apart.forEach(kind -> section(
        card, kind.label(), reasons.stream().filter(reason -> reason.shownWith().equals(kind))));
    page.getChildren().add(card);
  }

  private void section(VBox card, String title, Stream<Reason> reasons) {
    List<Node> lines = reasons.distinct().map(this::line).toList();
    card.getChildren().add(Widgets.label(title + (lines.isEmpty() ? ": none" : ""), "group"));
    card.getChildren().addAll(lines);
  }

  private Node line(Reason reason) {
    Hyperlink source =
        Widgets.unsqueezed(new Hyperlink(reason.source().fileName().replace(".java", "")));
    source.setOnAction(event -> model.reader().read(reason.source()));
    return Widgets.row(Widgets.paragraph(reason.text().toString()), Widgets.spacer(), source);
  }
}
