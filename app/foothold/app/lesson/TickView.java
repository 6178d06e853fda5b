package foothold.app.lesson;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.ReasonsViewModel;
import foothold.engine.trace.Reason;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** All that is known of the tick at the cursor, lane by lane, with a link to the code behind each line. */
public final class TickView extends VBox {
  private final ReasonsViewModel model;

  public TickView(ReasonsViewModel model) {
    this.model = model;
    VBox page =
        Bind.children(Widgets.styled(new VBox(), "page", "tick"), model.tickPage, this::blocks);
    page.setId("tick-page");
    getChildren().add(Widgets.scrolling("This tick", page));
  }

  private List<Node> blocks(ReasonsViewModel.TickPage page) {
    Label title = Widgets.paragraph(page.title(), page.lanes().isEmpty() ? "rules" : "step-title");
    return Stream.concat(Stream.of(title), page.lanes().stream().map(this::card))
        .toList();
  }

  private Node card(ReasonsViewModel.LaneTick lane) {
    Label name = Widgets.paragraph(lane.lane().signedCaption(), "strong");
    name.setGraphic(Widgets.swatch(lane.lane().colour()));
    VBox card = Widgets.styled(new VBox(name), "card");
    for (ReasonsViewModel.Section section : lane.sections()) {
      card.getChildren()
          .add(Widgets.label(
              section.title() + (section.reasons().isEmpty() ? ": none" : ""), "group"));
      section.reasons().forEach(reason -> card.getChildren().add(line(reason)));
    }
    return card;
  }

  private Node line(Reason reason) {
    return new WrappingRow(
        8,
        Widgets.paragraph(reason.text().toString()),
        Widgets.link(
            "tick-source",
            reason.source().fileName().replace(".java", ""),
            () -> model.read(reason.source())));
  }
}
