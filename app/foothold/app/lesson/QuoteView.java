package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Widgets;
import foothold.content.lesson.Adapters;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.Quote;
import foothold.content.lesson.Target;
import foothold.engine.trace.SourceRef;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpans;

/** Source code in the page of a lesson, or a pitfall as a diff against its fix. Long lines scroll, and never wrap. */
final class QuoteView extends VBox {
  QuoteView(Quote quote, Consumer<Target> follow) {
    SourceRef source = quote.code().source();
    Excerpt pitfall = quote.pitfall();
    HBox bar = Widgets.styled(Widgets.row(), "quote-bar");
    if (pitfall != null) {
      bar.getChildren()
          .add(fileButton(
              "− ", pitfall.source(), "The pitfall. Its own lines are marked −.", follow));
    }
    bar.getChildren()
        .addAll(
            pitfall == null
                ? fileButton("", source, "", follow)
                : fileButton("+ ", source, "The fix. Its own lines are marked +.", follow),
            Widgets.spacer());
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

    ScrollPane scroll = new ScrollPane(lines(quote.lines(), pitfall != null));
    scroll.setFitToWidth(true);
    scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(bar, scroll);
    getStyleClass().add("quote");
  }

  private static Button fileButton(
      String sign, SourceRef source, String help, Consumer<Target> follow) {
    Button button = button(
        "quote-file",
        sign + source.fileName().replace(".java", ""),
        () -> follow.accept(new Target.Source(new SourceRef(source.file(), ""))));
    button.setMinWidth(0);
    return Widgets.explained(button, (help + " Click to read the whole file.").strip());
  }

  private static Button button(String id, String text, Runnable action) {
    return Widgets.button(id, text, action, Styles.FLAT, Styles.ACCENT, "tiny");
  }

  private static VBox lines(List<Quote.Line> lines, boolean isDiff) {
    // A comment can run over several lines, so the colours are found in the text as a whole.
    String all = lines.stream().map(Quote.Line::text).collect(Collectors.joining("\n"));
    StyleSpans<Collection<String>> colours = JavaColours.of(all);
    VBox rows = Widgets.unsqueezed(Widgets.styled(new VBox(), "code-area", "quote-lines"));
    int at = 0;
    for (Quote.Line line : lines) {
      HBox row = switch (line.kind()) {
        case BOTH -> row(isDiff ? "  " : "", "both");
        case ONLY_PITFALL -> row("− ", "only-pitfall");
        case ONLY_FIX -> row("+ ", "only-fix");
      };
      for (StyleSpan<Collection<String>> span :
          colours.subView(at, at + line.text().length())) {
        Text piece = Widgets.styled(new Text(all.substring(at, at + span.getLength())), "text");
        piece.getStyleClass().addAll(span.getStyle());
        row.getChildren().add(piece);
        at += span.getLength();
      }
      at++;
      rows.getChildren().add(row);
    }
    return rows;
  }

  private static HBox row(String sign, String style) {
    HBox row =
        Widgets.styled(new HBox(Widgets.styled(new Text(sign), "text")), "quote-line", style);
    // Rounding each piece up to a whole pixel would put the columns out of line.
    row.setSnapToPixel(false);
    return row;
  }
}
