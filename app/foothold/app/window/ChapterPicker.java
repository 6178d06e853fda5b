package foothold.app.window;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.TopBarViewModel;
import foothold.content.files.BuiltIn;
import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The book's chapters, grouped by part. */
final class ChapterPicker extends MenuButton {
  ChapterPicker(TopBarViewModel model) {
    setId("chapters");
    setMnemonicParsing(false);
    getStyleClass().addAll("compact", "chapter-picker");
    Bind.text(this, model.chapterTitle);
    Widgets.fillWhenOpened(this, () -> items(model));
  }

  private static List<MenuItem> items(TopBarViewModel model) {
    Book book = model.book.getValue();
    List<MenuItem> items = new ArrayList<>();
    String part = "";
    for (Chapter chapter : book.chapters()) {
      if (!chapter.part().equals(part)) {
        part = chapter.part();
        MenuItem heading = Widgets.item(new MenuItem(), part, () -> {});
        heading.setDisable(true);
        heading.getStyleClass().add("part");
        items.add(heading);
      }
      String progress = model.progress(chapter);
      items.add(Widgets.item(
          new MenuItem(),
          chapter.title()
              + (chapter.headline() ? "  ★" : "")
              + (progress.isEmpty() ? "" : "   ·   " + progress),
          () -> model.open(chapter)));
    }
    if (!BuiltIn.holds(book.folder())) {
      items.add(new SeparatorMenuItem());
      items.add(Widgets.item(new MenuItem(), "The built-in chapters", model::openBuiltInChapters));
    }
    return items;
  }
}
