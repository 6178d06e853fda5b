package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.app.model.Reader;
import foothold.content.files.BuiltIn;
import foothold.content.files.ExerciseReader;
import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import foothold.content.lesson.LessonStep;
import foothold.engine.catalog.Comparison;
import foothold.engine.problem.BadInput;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** The bar along the top of the window, and the banner under it. */
public final class TopBarViewModel {
  public final ObservableValue<String> chapterTitle;
  public final ObservableValue<String> stepTitle;
  public final ObservableValue<Book> book;
  public final ObservableValue<Boolean> hasPrevious;
  public final ObservableValue<Boolean> hasNext;
  public final ObservableValue<Comparison> comparison;
  public final ObservableValue<Boolean> canCompare;
  public final ObservableValue<Boolean> isLevel;
  public final ObservableValue<Boolean> isEditing;
  public final ObservableValue<Boolean> hasHandIn;

  /** What was wrong with the last file, or else what has just been done. */
  public final ObservableValue<String> message;

  public final ObservableValue<Boolean> isAllWell;

  private final AppModel model;

  TopBarViewModel(AppModel model, Publisher publish) {
    this.model = model;
    Reader reader = model.reader();
    chapterTitle = publish.of(() -> reader.chapter().map(Chapter::title).orElse("Chapters"));
    stepTitle = publish.of(() ->
        reader.step().map(LessonStep::title).orElse(model.session().scene().title()));
    book = publish.of(reader::book);
    hasPrevious = publish.of(() -> reader.neighbour(-1).isPresent());
    hasNext = publish.of(() -> reader.neighbour(1).isPresent());
    comparison = publish.of(() -> model.sceneModel().comparison());
    isLevel = publish.of(() -> model.session().hasTime());
    isEditing = publish.of(() -> model.drafting().editor().isPresent());
    canCompare = publish.of(
        () -> isLevel.getValue() && !isEditing.getValue() && !model.sceneModel().hidesLanes());
    hasHandIn = publish.of(() -> model.review().file() != null);
    message = publish.of(() -> (model.problem() + "\n" + model.notice()).strip());
    isAllWell = publish.of(() -> model.problem().isEmpty());
  }

  public void open(Chapter chapter) {
    model.attempt(() -> model.open(model.reader().book(), chapter, 0));
  }

  /** How many of a chapter's exercises have been passed, or empty if it has none. */
  public String progress(Chapter chapter) {
    try {
      List<Path> all = chapter.exercises();
      long passed = all.stream()
          .map(ExerciseReader::idOf)
          .filter(model.answers()::hasPassed)
          .count();
      return all.isEmpty()
          ? ""
          : (passed == all.size() ? "✓ " : "") + passed + " of " + all.size() + " written";
    } catch (BadInput reportedOnOpening) {
      return "";
    }
  }

  public void openBuiltInChapters() {
    model.attempt(() -> model.open(BuiltIn.chapters()));
  }

  public void turnChapter(int direction) {
    model.reader().neighbour(direction).ifPresent(this::open);
  }

  public void compare(Comparison wanted) {
    model.attempt(() -> model.sceneModel().compare(wanted));
  }

  public void dismissMessage() {
    model.dismissProblem();
  }
}
