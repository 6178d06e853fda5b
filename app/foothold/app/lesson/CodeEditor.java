package foothold.app.lesson;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.student.CompileErrors;
import foothold.app.viewmodel.ExerciseViewModel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.CodeArea;

/** The student's Java, to type in. Mistakes are underlined, and the lines that ran are marked with their values. */
final class CodeEditor extends CodeArea {
  private static final String INDENT = "  ";

  private final ExerciseViewModel model;
  private boolean isLoading;

  CodeEditor(ExerciseViewModel model) {
    this.model = model;
    setId("own-code");
    setAccessibleText("Your Java code. Tab indents, and Esc leaves the editor.");
    setParagraphGraphicFactory(Gutter::new);
    Widgets.letTabLeave(this);
    addEventFilter(KeyEvent.KEY_PRESSED, this::indent);
    textProperty().addListener((text, before, now) -> {
      if (!isLoading) {
        model.type(now);
      }
      colour(List.of());
    });
    Bind.follow(this, model.revision, revision -> load());
    Bind.follow(this, model.problems, this::colour);
  }

  /** Undo must not bring back another exercise's code. */
  private void load() {
    if (!getText().equals(model.text())) {
      isLoading = true;
      replaceText(model.text());
      isLoading = false;
      getUndoManager().forgetHistory();
      moveTo(0);
      showParagraphAtTop(0);
    }
  }

  private void indent(KeyEvent key) {
    if (key.getCode() == KeyCode.TAB && !key.isShiftDown() && !key.isControlDown()) {
      key.consume();
      insertText(getSelection().getStart(), INDENT);
    } else if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
      String margin =
          before.substring(0, before.length() - before.stripLeading().length());
      replaceSelection("\n" + margin + (before.stripTrailing().endsWith("{") ? INDENT : ""));
    }
  }

  private void colour(List<CompileErrors.Problem> problems) {
    setStyleSpans(0, JavaColours.of(getText()));
    for (CompileErrors.Problem problem : problems) {
      IndexRange range = rangeOf(problem);
      if (range.getLength() > 0) {
        setStyleSpans(
            range.getStart(),
            getStyleSpans(range)
                .mapStyles(styles ->
                    Stream.concat(styles.stream(), Stream.of("mistake")).toList()));
      }
    }
  }

  private IndexRange rangeOf(CompileErrors.Problem problem) {
    int line = problem.place().line() - 1;
    if (line < 0 || line >= getParagraphs().size()) {
      return new IndexRange(0, 0);
    }
    int end = getAbsolutePosition(line, getParagraphLength(line));
    boolean isExact = problem.start() < Math.min(problem.end(), end);
    return isExact
        ? new IndexRange(problem.start(), Math.min(problem.end(), end))
        : new IndexRange(end - getText(line).stripLeading().length(), end);
  }

  void goTo(CompileErrors.Problem problem) {
    moveTo(rangeOf(problem).getStart());
    requestFollowCaret();
    requestFocus();
  }

  /** A line's number. It also holds the line's values, which it lays out past the end of the line. */
  private final class Gutter extends Region {
    private final int line;
    private final Label number;
    private final Label values = Widgets.label("", "values");

    Gutter(int line) {
      this.line = line;
      number = Widgets.label(String.format(Locale.ROOT, "%3d", line + 1), "line-number");
      values.setManaged(false);
      values.setMouseTransparent(true);
      getChildren().addAll(number, values);
      getStyleClass().add("gutter");
      Bind.follow(this, model.lines, all -> {
        boolean ran = line >= 0 && line < all.size() && all.get(line).ran();
        Widgets.setOn(this, ran);
        values.setText(ran ? all.get(line).text() : "");
        requestLayout();
      });
      Bind.follow(this, estimatedScrollXProperty(), scrolled -> requestLayout());
    }

    @Override
    protected void layoutChildren() {
      super.layoutChildren();
      if (line >= 0 && line < getParagraphs().size()) {
        double letter = (number.getWidth()
                - number.getInsets().getLeft()
                - number.getInsets().getRight())
            / number.getText().length();
        double left = getWidth() + letter * (getParagraphLength(line) + 2) - getEstimatedScrollX();
        values.resizeRelocate(left, 0, values.prefWidth(-1), getHeight());
      }
    }
  }
}
