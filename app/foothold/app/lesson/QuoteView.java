package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.SidewaysScroll;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.LiveCodeViewModel;
import foothold.content.lesson.Adapters;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.Quote;
import foothold.content.lesson.Target;
import foothold.engine.trace.SourceRef;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Source code in the page of a lesson, or a pitfall as a diff against its fix. Long lines scroll, and never wrap. */
final class QuoteView extends VBox {
  QuoteView(Quote quote, LiveCodeViewModel live, Consumer<Target> follow) {
    SourceRef source = quote.code().source();
    Excerpt pitfall = quote.pitfall();
    WrappingRow files = new WrappingRow(4);
    HBox bar = Widgets.styled(Widgets.row(files, Widgets.spacer()), "quote-bar");
    if (pitfall != null) {
      files
          .getChildren()
          .add(fileButton(
              "− ", pitfall.source(), "The pitfall. Its own lines are marked −.", follow));
    }
    files
        .getChildren()
        .add(
            pitfall == null
                ? fileButton("", source, "", follow)
                : fileButton("+ ", source, "The fix. Its own lines are marked +.", follow));
    if (Adapters.isTechnique(source)) {
      bar.getChildren()
          .add(Widgets.explained(
              button(
                  "quote-adapter",
                  "Adapter",
                  () -> Adapters.of(source).map(Target.Source::new).ifPresent(follow)),
              "Show the class in Foothold's engine that calls this code"));
    }
    Button copy = button(
        "quote-copy",
        pitfall == null ? "Copy" : "Copy fix",
        () -> Widgets.copy(quote.code().text()));
    copy.addEventHandler(ActionEvent.ACTION, event -> copy.setText("Copied"));
    bar.getChildren().add(copy);

    List<CodeLine> lines = CodeLine.allOf(quote);
    VBox rows = Widgets.styled(new VBox(), "quote-lines");
    rows.getChildren().addAll(lines);
    getChildren()
        .addAll(
            bar, new SidewaysScroll("The code of " + source, rows), new RunBar(quote, lines, live));
    getStyleClass().add("quote");
  }

  private static Button fileButton(
      String sign, SourceRef source, String help, Consumer<Target> follow) {
    Button button = button(
        "quote-file",
        sign + source.fileName().replace(".java", ""),
        () -> follow.accept(new Target.Source(new SourceRef(source.file(), ""))));

    return Widgets.explained(button, (help + " Click to read the whole file.").strip());
  }

  private static Button button(String id, String text, Runnable action) {
    return Widgets.button(id, text, action, Styles.FLAT, Styles.ACCENT, "tiny");
  }
}
