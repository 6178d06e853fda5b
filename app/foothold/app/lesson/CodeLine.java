package foothold.app.lesson;

import foothold.app.look.Widgets;
import foothold.app.viewmodel.QuoteRuns;
import foothold.content.lesson.Quote;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpans;

/** One line of a block of code. It is marked if it ran, and its values stand beside it, or under it if there is no room. */
final class CodeLine extends Region {
  private static final double GAP = 14;

  private final HBox code;
  private final Label values = Widgets.paragraph("", "values");

  /** Never seen. It holds the longest values that the line ever has, so that the page keeps still as they change. */
  private final Label room = Widgets.paragraph("", "values");

  private CodeLine(HBox code, String style) {
    this.code = code;
    // Rounding each piece up to a whole pixel would put the columns out of line.
    code.setSnapToPixel(false);
    room.setVisible(false);
    values.setAlignment(Pos.TOP_RIGHT);
    values.setTextAlignment(TextAlignment.RIGHT);
    getChildren().addAll(code, room, values);
    getStyleClass().addAll("quote-line", style);
  }

  static List<CodeLine> allOf(Quote quote) {
    // A comment can run over several lines, so the colours are found in the text as a whole.
    String all = quote.lines().stream().map(Quote.Line::text).collect(Collectors.joining("\n"));
    StyleSpans<Collection<String>> colours = JavaColours.of(all);
    List<CodeLine> lines = new ArrayList<>();
    int at = 0;
    for (Quote.Line line : quote.lines()) {
      HBox code = new HBox(piece(
          switch (line.kind()) {
            case BOTH -> quote.pitfall() == null ? "" : "  ";
            case ONLY_PITFALL -> "− ";
            case ONLY_FIX -> "+ ";
          },
          List.of()));
      for (StyleSpan<Collection<String>> span :
          colours.subView(at, at + line.text().length())) {
        code.getChildren().add(piece(all.substring(at, at + span.getLength()), span.getStyle()));
        at += span.getLength();
      }
      at++;
      lines.add(new CodeLine(code, line.kind().name().toLowerCase(Locale.ROOT).replace('_', '-')));
    }
    return lines;
  }

  private static Text piece(String text, Collection<String> styles) {
    Text piece = Widgets.styled(new Text(text), "piece");
    piece.getStyleClass().addAll(styles);
    return piece;
  }

  void show(QuoteRuns.LineRun run) {
    Widgets.setOn(this, run.ran());
    values.setText(run.text());
  }

  void keepRoomFor(String longest) {
    room.setText(longest);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return computePrefWidth(height);
  }

  @Override
  protected double computePrefWidth(double height) {
    return snappedLeftInset() + code.prefWidth(-1) + snappedRightInset();
  }

  @Override
  protected double computePrefHeight(double width) {
    double inner = width - snappedLeftInset() - snappedRightInset();
    double below =
        fitsBeside(inner) ? 0 : Math.max(room.prefHeight(inner), values.prefHeight(inner));
    return snapSizeY(code.prefHeight(-1)) + snapSizeY(below);
  }

  private boolean fitsBeside(double inner) {
    double wanted = Math.max(room.prefWidth(-1), values.prefWidth(-1));
    return inner < 0
        || (room.getText() + values.getText()).isEmpty()
        || code.prefWidth(-1) + GAP + wanted <= inner;
  }

  @Override
  protected void layoutChildren() {
    double inner = getWidth() - snappedLeftInset() - snappedRightInset();
    double lineHeight = snapSizeY(code.prefHeight(-1));
    code.resizeRelocate(snappedLeftInset(), 0, code.prefWidth(-1), lineHeight);
    values.resizeRelocate(
        snappedLeftInset(), fitsBeside(inner) ? 0 : lineHeight, inner, values.prefHeight(inner));
  }
}
