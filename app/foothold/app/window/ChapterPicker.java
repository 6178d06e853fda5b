package foothold.app.window;

import foothold.app.desk.Desk;
import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.content.lesson.BuiltIn;
import foothold.content.lesson.Chapter;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The book's chapters, grouped by part. */
final class ChapterPicker extends MenuButton {
  private final Desk desk;
  private final Changes listed = new Changes();

  ChapterPicker(Desk desk) {
    this.desk = desk;
    setId("chapters");
    setMnemonicParsing(false);
    getStyleClass().addAll("compact", "chapter-picker");
  }

  void refresh() {
    setText(desk.reader().chapter().map(Chapter::title).orElse("Chapters"));
    if (!listed.in(desk.reader().book())) {
      return;
    }
    getItems().clear();
    String part = "";
    for (Chapter chapter : desk.reader().book().chapters()) {
      if (!chapter.part().equals(part)) {
        part = chapter.part();
        MenuItem heading = Widgets.item(new MenuItem(), part, () -> {});
        heading.setDisable(true);
        heading.getStyleClass().add("part");
        getItems().add(heading);
      }
      add(
          chapter.title() + (chapter.headline() ? "  ★" : ""),
          () -> desk.open(desk.reader().book(), chapter, 0));
    }
    if (!BuiltIn.holds(desk.reader().book().folder())) {
      getItems().add(new SeparatorMenuItem());
      add("The built-in chapters", () -> desk.open(BuiltIn.chapters()));
    }
  }

  private void add(String text, Runnable action) {
    getItems().add(Widgets.item(new MenuItem(), text, () -> desk.attempt(action)));
  }
}
