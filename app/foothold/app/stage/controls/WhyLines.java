package foothold.app.stage.controls;

import foothold.app.look.Bind;
import foothold.app.look.SteadyLabel;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.LaneLabel;
import foothold.app.viewmodel.ReasonsViewModel;
import foothold.engine.trace.SourceRef;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Under the lanes: the latest decision in each, and a link to the code that made it. */
public final class WhyLines extends VBox {
  public WhyLines(ReasonsViewModel model) {
    getStyleClass().add("why-lines");
    Bind.shown(this, model.speaking.map(speaking -> !speaking.lanes().isEmpty()));
    Bind.children(
        this,
        model.speaking,
        speaking -> IntStream.range(0, speaking.lanes().size())
            .mapToObj(index -> line(model, index, speaking.lanes().get(index)))
            .toList());
  }

  private static Node line(ReasonsViewModel model, int index, LaneLabel lane) {
    ObservableValue<Optional<ReasonsViewModel.Latest>> latest =
        model.latest.map(all -> all.stream().skip(index).findFirst());
    ObservableValue<Optional<SourceRef>> source =
        latest.map(found -> found.flatMap(ReasonsViewModel.Latest::source));
    Label sign = Widgets.unsqueezed(Widgets.label(lane.sign()));
    sign.setGraphic(Widgets.swatch(lane.colour()));
    sign.setAccessibleText(lane.caption());
    SteadyLabel text = Bind.text(
        new SteadyLabel(),
        latest.map(found -> found.map(ReasonsViewModel.Latest::text).orElse("")));
    text.setId("why-" + index);
    Bind.lit(
        text, latest.map(found -> found.filter(ReasonsViewModel.Latest::isNow).isPresent()));
    HBox.setHgrow(text, Priority.ALWAYS);
    Hyperlink code =
        Widgets.link("why-source-" + index, "code", () -> source.getValue().ifPresent(model::read));
    code.setAccessibleText("The code behind the latest decision in " + lane.caption());
    Bind.follow(code, source, found -> code.setVisible(found.isPresent()));
    return Widgets.styled(Widgets.row(sign, text, code), "top-aligned");
  }
}
