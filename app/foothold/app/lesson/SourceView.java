package foothold.app.lesson;

import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.lesson.Excerpt;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
final class SourceView extends VBox {
  private final AppModel model;
  private final CodeArea code = new CodeArea();
  private final MenuButton regions = Widgets.menu("regions", "", "compact");
  private final CheckBox wholeFile = Widgets.unsqueezed(new CheckBox("Whole file"));
  private final Button copy = Widgets.button("copy", "Copy", this::copy, "compact");
  private final Changes shown = new Changes();

  SourceView(AppModel model) {
    this.model = model;
    code.setId("code");
    code.setEditable(false);
    code.setWrapText(true);
    wholeFile.setId("whole-file");
    VirtualizedScrollPane<CodeArea> scroll = new VirtualizedScrollPane<>(code);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    getChildren()
        .addAll(
            Widgets.styled(Widgets.row(regions, Widgets.spacer(), wholeFile, copy), "source-bar"),
            scroll);
  }

  void refresh() {
    SourceRef source = model
        .reader()
        .source()
        .orElse(model.session().scene().lanes().get(0).controller().source());
    Optional<Excerpt> own = model.reader().ownFile();
    if (!shown.in(
        source,
        own,
        wholeFile.isSelected(),
        model.reader().step(),
        model.session().lanes())) {
      return;
    }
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
    Stream<SourceRef> ofStep =
        model.reader().step().stream().flatMap(step -> step.sources().stream());
    Stream<SourceRef> ofLanes = Catalog.CONTROLLERS.stream().map(ControllerKind::source);
    regions
        .getItems()
        .setAll(Stream.concat(ofStep, ofLanes)
            .distinct()
            .map(other -> Widgets.item(
                new MenuItem(), other.toString(), () -> model.reader().read(other)))
            .toList());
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
