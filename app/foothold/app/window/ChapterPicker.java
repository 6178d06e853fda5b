package foothold.app.window;

import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.lesson.BuiltIn;
import foothold.content.lesson.Chapter;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The book's chapters, grouped by part. */
final class ChapterPicker extends MenuButton {
  private final AppModel model;
  private final Changes listed = new Changes();

  ChapterPicker(AppModel model) {
    this.model = model;
    setId("chapters");
    setMnemonicParsing(false);
    getStyleClass().addAll("compact", "chapter-picker");
  }

  void refresh() {
    setText(model.reader().chapter().map(Chapter::title).orElse("Chapters"));
    if (!listed.in(model.reader().book())) {
      return;
    }
    getItems().clear();
    String part = "";
    for (Chapter chapter : model.reader().book().chapters()) {
      if (!chapter.part().equals(part)) {
        part = chapter.part();
        MenuItem heading = Widgets.item(new MenuItem(), part, () -> {});
        heading.setDisable(true);
        heading.getStyleClass().add("part");
        getItems().add(heading);
      }
      add(
          chapter.title() + (chapter.headline() ? "  ★" : ""),
          () -> model.open(model.reader().book(), chapter, 0));
    }
    if (!BuiltIn.holds(model.reader().book().folder())) {
      getItems().add(new SeparatorMenuItem());
      add("The built-in chapters", () -> model.open(BuiltIn.chapters()));
    }
  }

  private void add(String text, Runnable action) {
    getItems().add(Widgets.item(new MenuItem(), text, () -> model.attempt(action)));
  }
}
