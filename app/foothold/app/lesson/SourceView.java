package foothold.app.lesson;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.SourceViewModel;
import foothold.content.lesson.Excerpt;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** A region of the source that is running, the whole file around it, or a file of the lesson's own. */
public final class SourceView extends VBox {
  private final CodeArea code = new CodeArea();
  private final MenuButton regions = Widgets.menu("regions", "", "compact");
  private final CheckBox wholeFile = Widgets.unsqueezed(new CheckBox("Whole file"));
  private final Button copy = Widgets.button("copy", "Copy", this::copy, "compact");

  public SourceView(SourceViewModel model) {
    code.setId("code");
    code.setEditable(false);
    Widgets.letTabLeave(code);
    code.setAccessibleText("The source code");
    regions.setAccessibleText("Other code of this step");

    Widgets.fillWhenOpened(
        regions,
        () -> model.others().stream()
            .map(other -> Widgets.item(new MenuItem(), other.toString(), () -> model.read(other)))
            .toList());
    wholeFile.setId("whole-file");
    VirtualizedScrollPane<CodeArea> scroll = new VirtualizedScrollPane<>(code);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    getChildren()
        .addAll(
            Widgets.styled(new WrappingRow(10, regions, wholeFile, copy), "source-bar"), scroll);
    Bind.follow(this, model.reading, this::show);
    wholeFile.setOnAction(event -> show(model.reading.getValue()));
  }

  private void show(SourceViewModel.Reading reading) {
    SourceRef source = reading.source();
    Optional<Excerpt> own = reading.ownFile();
    Place place = Place.of(source.file());
    Excerpt region = own.orElseGet(() -> Excerpt.of(source, place));
    Widgets.setShown(wholeFile, own.isEmpty());
    Excerpt excerpt = wholeFile.isSelected() && own.isEmpty()
        ? Excerpt.of(new SourceRef(source.file(), ""), place)
        : region;
    code.setParagraphGraphicFactory(null);
    code.replaceText(excerpt.text());
    code.clearStyle(0, code.getLength());
    if (excerpt.source().file().endsWith(".java")) {
      code.setStyleSpans(0, JavaColours.of(excerpt.text()));
    }
    code.setParagraphGraphicFactory(index -> lineNumber(excerpt, index));
    int first = (int) excerpt.lines().stream()
        .filter(line -> line.number() < region.lines().get(0).number())
        .count();
    code.moveTo(first, 0);
    code.showParagraphAtTop(first);
    copy.setText("Copy");
    regions.setText(region.source().toString());
  }

  private static Node lineNumber(Excerpt excerpt, int index) {
    boolean exists = index >= 0 && index < excerpt.lines().size();
    return Widgets.label(
        exists ? String.format(Locale.ROOT, "%3d", excerpt.lines().get(index).number()) : "",
        "line-number");
  }

  private void copy() {
    Widgets.copy(code.getSelectedText().isEmpty() ? code.getText() : code.getSelectedText());
    copy.setText("Copied");
  }
}
