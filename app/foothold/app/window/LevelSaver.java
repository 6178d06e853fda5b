package foothold.app.window;

import foothold.app.export.Exports;
import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Saves the edited level, asking where if need be, and asks about unsaved edits before the window closes. */
record LevelSaver(AppModel model, Host host, Sheet sheet) {
  void save() {
    model.drafting().ownFile().ifPresentOrElse(model.drafting()::save, this::saveAs);
  }

  void saveAs() {
    host.fileToWrite(new Exports(model.sceneModel()).name(".toml"))
        .ifPresent(model.drafting()::save);
  }

  /** Asks which version to work on, if a file has changed under unsaved edits. */
  void askAboutConflict() {
    model
        .drafting()
        .takeConflict()
        .ifPresent(conflict -> sheet.show(
            "There are two versions of " + conflict.file().getFileName(),
            List.of(Widgets.paragraph(
                "You have unsaved edits to this level, and its file may have been changed since you made them."
                    + " Which do you want to work on? The other is kept as a backup.")),
            sheet.answer("use-edits", "My edits", () -> model.drafting().useEdits(conflict)),
            sheet.answer("use-file", "The file's version", () -> {})));
  }

  /** Runs {@code close} once every unsaved level has been asked about. */
  void beforeClosing(Runnable close) {
    Optional<Path> unsaved = model.drafting().unsavedScene();
    if (unsaved.isEmpty()) {
      close.run();
      return;
    }
    Function<Runnable, Runnable> then = action -> () -> {
      model.showScene(unsaved.get());
      if (!model.drafting().hasConflict()) {
        action.run();
        model.dismissProblem();
        beforeClosing(close);
      }
    };
    sheet.show(
        "Save your edits to " + unsaved.get().getFileName() + "?",
        List.of(Widgets.paragraph(
            "If you keep them for later, they come back when you next open that scene.")),
        sheet.answer("close-discard", "Discard", then.apply(model.drafting()::discard)),
        sheet.answer("close-keep", "Keep for later", close),
        sheet.answer("close-save", "Save", then.apply(this::save)));
  }
}
