package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.LiveCodeViewModel;
import foothold.app.viewmodel.QuoteViewModel;
import foothold.content.lesson.Quote;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Marks the lines of a block that ran, and under them says which tick, lane and call the marks are of. */
final class RunBar extends WrappingRow {

  private final LiveCodeViewModel live;
  private final QuoteViewModel model;

  RunBar(Quote quote, List<CodeLine> lines, LiveCodeViewModel live) {
    super(4);

    this.live = live;
    model = new QuoteViewModel(quote, live);
    Label caption =
        Bind.text(Widgets.paragraph("", "rules"), model.marks.map(QuoteViewModel.Marks::caption));
    caption.setId("run-caption");
    getChildren().addAll(caption, lanes(), calls(), nextChange());
    getStyleClass().add("run-bar");
    Bind.follow(
        this,
        model.longestValues,
        longest -> IntStream.range(0, lines.size())
            .forEach(index -> lines.get(index).keepRoomFor(longest.get(index))));
    Bind.follow(
        this,
        model.marks,
        marks -> IntStream.range(0, lines.size())
            .forEach(index -> lines.get(index).show(marks.lines().get(index))));
  }

  private Node lanes() {
    MenuButton menu = Widgets.menu("run-lane", "", Styles.FLAT, Styles.ACCENT, "tiny");
    menu.setAccessibleText("The lane whose run is marked");
    Widgets.fillWhenOpened(
        menu,
        () -> model.lanes().stream()
            .map(lane ->
                Widgets.item(new MenuItem(), lane.signedCaption(), () -> live.chooseLane(lane)))
            .toList());
    return Bind.textIfAny(menu, model.marks.map(QuoteViewModel.Marks::lane));
  }

  private Node calls() {
    Button next =
        Widgets.button("run-call", "", model::nextCall, Styles.FLAT, Styles.ACCENT, "tiny");
    Widgets.explained(next, "This code ran more than once on this tick. Click for the next time.");
    return Bind.textIfAny(next, model.marks.map(QuoteViewModel.Marks::call));
  }

  private Node nextChange() {
    Button next = Widgets.button(
        "run-next", "Next change", model::goToNextChange, Styles.FLAT, Styles.ACCENT, "tiny");
    Widgets.explained(next, "Go to the next tick on which other lines run");
    return Bind.shown(next, model.canChange);
  }
}
