package foothold.app.viewmodel;

import foothold.app.look.Host;
import foothold.app.model.AppModel;
import foothold.app.model.Coursework;
import foothold.app.model.Reader;
import foothold.content.homework.Assignment;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.LessonStep;
import foothold.content.lesson.Target;
import foothold.content.tiled.Import;
import foothold.engine.problem.Place;
import foothold.engine.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;

/** The step that is being read, its challenges, and the way to the other steps. */
public final class LessonViewModel {
  /** What the lesson's tab shows. */
  public sealed interface Page {
    /** It stays the same when the page's file is read again, so that the reader keeps their place. */
    String subject();
  }

  public record StepPage(LessonStep step) implements Page {
    @Override
    public String subject() {
      return step.title();
    }
  }

  /** Only the step's blocks of code, for a class to see. */
  public record CodePage(LessonStep step) implements Page {
    @Override
    public String subject() {
      return "the code of " + step.title();
    }
  }

  /** A scene with no lesson, and how it was imported if it is a Tiled map. */
  public record ScenePage(Scene scene, Optional<Import> imported) implements Page {
    @Override
    public String subject() {
      return scene.place().file();
    }
  }

  /** Where the step stands in its chapter. */
  public record Position(
      String caption,
      List<String> titles,
      int index,
      boolean hasPrevious,
      boolean hasNext,
      String nextCaption) {}

  public final ObservableValue<Page> page;
  public final ObservableValue<Optional<Position>> position;

  /** Whether the text that answers the scene's question is still held back. */
  public final ObservableValue<Boolean> isPredicting;

  public final ObservableValue<List<Coursework.Progress>> challenges;

  private final AppModel model;
  private final Host host;

  LessonViewModel(AppModel model, Publisher publish, PanesViewModel panes, Host host) {
    this.model = model;
    this.host = host;
    page = publish.of(() -> model
        .reader()
        .step()
        .<Page>map(step ->
            panes.left() == PanesViewModel.Left.CODE_ONLY ? new CodePage(step) : new StepPage(step))
        .orElseGet(
            () -> new ScenePage(model.session().scene(), model.importing().result())));
    position = publish.of(() -> model.reader().step().map(this::positionOf));
    isPredicting = publish.of(() -> model.sceneModel().prediction().isOpen());
    challenges = publish.of(() -> model.coursework().progress());
  }

  private Position positionOf(LessonStep step) {
    Reader reader = model.reader();
    int index = reader.stepIndex();
    Predicate<LessonStep> isAlike = other -> other.isDeeper() == step.isDeeper();
    boolean leavesChapter = !reader.hasStep(index + 1) && reader.neighbour(1).isPresent();
    return new Position(
        (step.isDeeper() ? "Deeper " : "Step ")
            + reader.steps().subList(0, index + 1).stream().filter(isAlike).count()
            + " of " + reader.steps().stream().filter(isAlike).count(),
        reader.steps().stream().map(LessonStep::title).toList(),
        index,
        reader.hasStep(index - 1) || reader.neighbour(-1).isPresent(),
        reader.hasStep(index + 1) || leavesChapter,
        leavesChapter ? "Next chapter" : "Next");
  }

  public void turnPage(int direction) {
    model.attempt(() -> model.turnPage(direction));
  }

  public void goTo(int step) {
    model.attempt(() -> model.goTo(step));
  }

  public void follow(Target target) {
    if (target instanceof Target.SceneFile file) {
      model.attempt(() -> model.showScene(file.path()));
    } else if (target instanceof Target.ExerciseFile file) {
      model.attempt(() -> model.openExercise(file.path()));
    } else if (target instanceof Target.Source source) {
      model.reader().read(source.source());
    } else if (target instanceof Target.Web web) {
      host.browse(web.address());
    } else if (target instanceof Target.OtherChapter other) {
      model.attempt(() -> model.openChapter(other.folder(), other.anchor()));
    } else if (target instanceof Target.OwnFile file) {
      model.attempt(
          () -> model.reader().read(Excerpt.of(file, Place.of(file.path().toString()))));
    } else if (target instanceof Target.Dead dead) {
      model.attempt(() -> model.warn(dead.why().report()));
    }
  }

  public void startOver(Assignment.Task task) {
    model.sceneModel().resetAll();
    model.session().watchDemo();
    model.coursework().forget(task);
  }

  /** Overrules what was guessed of a part of a Tiled map. */
  public void readAs(String part, foothold.content.tiled.Role role) {
    model.importing().choose(part, role);
    model.attempt(model::reload);
  }
}
