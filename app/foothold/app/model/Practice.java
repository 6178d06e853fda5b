package foothold.app.model;

import foothold.api.Move;
import foothold.app.student.CompileErrors;
import foothold.app.student.ExerciseCode;
import foothold.engine.exercise.Check;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Marker;
import foothold.engine.exercise.Verdict;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Worker;
import foothold.engine.tuning.OwnTechnique;
import foothold.engine.tuning.Socket;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The exercise that is being worked on. Each pause in typing saves the file, compiles it, puts it on the stage and marks it. */
public final class Practice {
  public static final String YOURS = "yours";

  private static final long PAUSE_NANOSECONDS = 250_000_000;

  private final AppModel model;
  private final Exercise exercise;
  private final WorkFile file;
  private final Worker compiler;
  private final Worker marker;
  private Check check;
  private String compiling = "";
  private @Nullable ExerciseCode code;
  private List<CompileErrors.Problem> problems = List.of();
  private List<Verdict> verdicts = List.of();
  private String lastSeen;
  private long changedAt;
  private int hintsShown;

  /** This is the only way that a lesson's code comes to run, and it takes a click. */
  Practice(AppModel model, Exercise exercise, Worker worker) {
    this.model = model;
    this.exercise = exercise;
    file = model.answers().open(exercise);
    compiler = worker.another();
    marker = worker.another();
    check = exercise.checks().get(0);
    lastSeen = file.text();
  }

  void begin() {
    stage(check);
    compile();
  }

  /** Puts a check's scene on the stage, with the student's class in one lane and Foothold's in another. */
  public void stage(Check wanted) {
    check = wanted;
    Lane builtIn =
        wanted.lane().named(exercise.socket().type() == Move.class ? "without it" : "built-in");
    model.showWithoutFile(wanted
        .scene()
        .withLanes(List.of(wanted.lane().named(YOURS).running(List.of(technique())), builtIn)));
  }

  /** Goes to the tick on which a check failed. */
  public void show(Verdict verdict) {
    stage(verdict.check());
    if (!verdict.passed()) {
      model.session().setPlaying(false);
      model.session().seek(verdict.tick());
    }
  }

  private OwnTechnique technique() {
    return code == null
        ? new NotCompiled(exercise.socket(), Place.of(file.path().toString()))
        : code;
  }

  /** Until the class compiles its lane stands still, and does not borrow the built-in one. */
  private record NotCompiled(Socket<?> socket, Place place) implements OwnTechnique {
    @Override
    public Use start(Consumer<String> console) {
      throw new Failure(place, "had not been compiled");
    }
  }

  public void type(String text) {
    file.type(text);
  }

  /** Called on each frame. */
  public void follow(long nanoseconds) {
    file.follow();
    if (!file.text().equals(lastSeen)) {
      lastSeen = file.text();
      changedAt = nanoseconds;
    } else if (!file.text().equals(compiling) && nanoseconds - changedAt >= PAUSE_NANOSECONDS) {
      file.save();
      compile();
    }
  }

  private void compile() {
    String text = file.text();
    compiling = text;
    marker.cancel();
    verdicts = List.of();
    compiler.<Runnable>start(
        () -> {
          try {
            ExerciseCode compiled =
                ExerciseCode.compile(file.path().toString(), text, List.of(exercise.socket()));
            return () -> install(compiled);
          } catch (CompileErrors errors) {
            return () -> problems = errors.problems();
          }
        },
        Runnable::run);
  }

  private void install(ExerciseCode compiled) {
    code = compiled;
    problems = List.of();
    model
        .sceneModel()
        .replaceTechniques(lane -> lane.own().isEmpty() ? lane : lane.running(List.of(compiled)));
    marker.start(() -> Marker.mark(exercise, compiled), marked -> {
      verdicts = marked;
      if (marked.stream().allMatch(Verdict::passed)) {
        try {
          model.answers().notePassed(exercise, compiled.text());
        } catch (BadInput unwritable) {
          model.warn(unwritable.report());
        }
      }
    });
  }

  public void startOver() {
    model.tell("Your earlier code is kept as " + file.replace(Answers.starterOf(exercise)) + ".");
  }

  /** After the last hint comes the answer, if the exercise has one. */
  public void showNextHint() {
    hintsShown++;
  }

  public void save() {
    file.save();
  }

  void close() {
    file.save();
    compiler.cancel();
    marker.cancel();
  }

  /** Whether the problems and the verdicts are not yet those of the text in the editor. */
  public boolean isBusy() {
    return !file.text().equals(compiling) || compiler.isBusy() || marker.isBusy();
  }

  /** The history of the lane that runs the student's class. */
  public Optional<LaneHistory> history() {
    return model.session().histories().stream()
        .filter(history -> !history.lane().own().isEmpty())
        .findFirst();
  }

  public Exercise exercise() {
    return exercise;
  }

  public WorkFile file() {
    return file;
  }

  public Check check() {
    return check;
  }

  /** The last version that compiled. */
  public Optional<ExerciseCode> code() {
    return Optional.ofNullable(code);
  }

  public List<CompileErrors.Problem> problems() {
    return problems;
  }

  public List<Verdict> verdicts() {
    return verdicts;
  }

  public int hintsShown() {
    return hintsShown;
  }
}
