package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.app.model.Reader;
import javafx.beans.value.ObservableValue;

/** Which panes the window has open. */
public final class PanesViewModel {
  /** What is on the left. Each needs a different width. */
  public enum Left {
    NOTHING,
    TEXT,
    TEXT_WITH_CODE,
    /** The step's blocks of code without its text, for a class to see. */
    CODE_ONLY,
    SOURCE,
    TICK,
    EXERCISE
  }

  public final ObservableValue<Left> left;
  public final ObservableValue<Reader.Tab> tab;
  public final ObservableValue<Boolean> hasExercise;
  public final ObservableValue<Boolean> hasInspector;
  public final ObservableValue<Boolean> isPresenting;

  private final AppModel model;
  private boolean lessonFolded;
  private boolean inspectorFolded;
  private boolean presenting;
  private boolean presentingCode;

  PanesViewModel(AppModel model, Publisher publish) {
    this.model = model;
    left = publish.of(this::left);
    tab = publish.of(model.reader()::tab);
    hasInspector = publish.of(() -> !inspectorFolded && !isOnProjector());
    hasExercise = publish.of(() -> model.practice().isPresent());
    isPresenting = publish.of(this::presenting);
  }

  boolean presenting() {
    return presenting;
  }

  /** The editor needs its panes, even in front of a class. */
  private boolean isOnProjector() {
    return presenting && model.drafting().editor().isEmpty();
  }

  private boolean stepHasCode() {
    return model.drafting().editor().isEmpty()
        && model.reader().step().filter(step -> !step.quotes().isEmpty()).isPresent();
  }

  Left left() {
    return switch (model.reader().tab()) {
      case SOURCE -> Left.SOURCE;
      case TICK -> Left.TICK;
      case CODE -> Left.EXERCISE;
      case LESSON -> {
        if (presenting) {
          yield presentingCode && stepHasCode() ? Left.CODE_ONLY : Left.NOTHING;
        }
        yield lessonFolded ? Left.NOTHING : stepHasCode() ? Left.TEXT_WITH_CODE : Left.TEXT;
      }
    };
  }

  public void show(Reader.Tab tab) {
    lessonFolded = false;
    model.reader().show(tab);
  }

  public void toggleLesson() {
    lessonFolded = left() != Left.NOTHING;
    model.reader().show(Reader.Tab.LESSON);
  }

  /** {@code isOnScreen} is false if the inspector is folded, or if the source has crowded it out. */
  public void toggleInspector(boolean isOnScreen) {
    if (!isOnScreen && !inspectorFolded) {
      model.reader().show(Reader.Tab.LESSON);
    }
    inspectorFolded = isOnScreen;
  }

  /** In front of a class this shows the step's own code, if it has any. */
  public void toggleCode() {
    if (presenting && stepHasCode() && left() != Left.SOURCE) {
      presentingCode = left() != Left.CODE_ONLY;
      model.reader().show(Reader.Tab.LESSON);
    } else {
      model.reader().toggle(Reader.Tab.SOURCE);
    }
  }

  public void togglePresenting() {
    presenting = !presenting;
    presentingCode = false;
    model.reader().show(Reader.Tab.LESSON);
  }

  /** While presenting, closes whatever is beside the stage. If nothing is, it stops presenting. */
  public void backOut() {
    if (presenting && left() == Left.NOTHING) {
      togglePresenting();
    } else if (presenting) {
      presentingCode = false;
      model.reader().show(Reader.Tab.LESSON);
    }
  }
}
