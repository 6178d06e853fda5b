package foothold.app.viewmodel;

import foothold.app.live.OwnCodeRecorder;
import foothold.app.live.Recording;
import foothold.app.live.WatchedCode;
import foothold.app.model.AppModel;
import foothold.app.model.Practice;
import foothold.app.model.Reader;
import foothold.app.student.CompileErrors;
import foothold.app.student.ExerciseCode;
import foothold.content.files.JavaText;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.Quote;
import foothold.engine.exercise.Check;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Verdict;
import foothold.engine.input.TickRange;
import foothold.engine.problem.Place;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Console;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import foothold.engine.trace.SourceRef;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** The open exercise: its code, what is wrong with it, and the lines of it that ran. */
public final class ExerciseViewModel {
  /** A recording covers the stretch of this many ticks that the cursor is in. */
  private static final int STRETCH = 150;

  /** What the editor should hold. It changes only when the text has changed other than by typing. */
  public record Revision(Optional<Path> file, int number) {}

  /** How things stand, in a sentence. {@code tone} is the style to show it in. */
  public record Status(String text, String tone, boolean canShow) {}

  /** The hints so far, the answer against the student's code once it is asked for, and what the next click gives. */
  public record Hints(List<String> shown, Optional<Quote> answer, String next) {}

  private record Request(ExerciseCode code, Scene scene, Lane lane, Take take, TickRange ticks) {}

  private record Marked(Recording recording, ExerciseCode code, String lane, int tick) {}

  public final ObservableValue<Optional<Exercise>> exercise;
  public final ObservableValue<Revision> revision;
  public final ObservableValue<Status> status;

  /** The places to underline. */
  public final ObservableValue<List<CompileErrors.Problem>> problems;

  public final ObservableValue<List<Verdict>> verdicts;
  public final ObservableValue<Optional<Check>> check;
  public final ObservableValue<Hints> hints;
  public final ObservableValue<List<Console.Line>> printed;

  /** For each line of the code, what it did on the tick at the cursor. Empty while that is not known. */
  public final ObservableValue<List<QuoteRuns.LineRun>> lines;

  private final AppModel model;
  private final Background<Request, Recording> recordings;
  private final Memo<Marked, List<QuoteRuns.LineRun>> marks = new Memo<>(ExerciseViewModel::marks);

  ExerciseViewModel(AppModel model, Publisher publish, Worker worker) {
    this.model = model;
    recordings = new Background<>(
        worker,
        asked -> OwnCodeRecorder.record(
            asked.code(),
            WatchedCode.of(excerptOf(asked.code())),
            asked.scene(),
            asked.lane(),
            asked.take(),
            asked.ticks()));
    exercise = publish.of(() -> model.practice().map(Practice::exercise));
    revision = publish.of(() -> new Revision(
        model.practice().map(open -> open.file().path()),
        model.practice().map(open -> open.file().revision()).orElse(0)));
    status = publish.of(() ->
        model.practice().map(ExerciseViewModel::status).orElse(new Status("", "waiting", false)));
    problems =
        publish.of(() -> model.practice().map(ExerciseViewModel::problems).orElse(List.of()));
    verdicts = publish.of(() -> model.practice().map(Practice::verdicts).orElse(List.of()));
    check = publish.of(() -> model.practice().map(Practice::check));
    hints = publish.of(() -> model
        .practice()
        .map(ExerciseViewModel::hints)
        .orElse(new Hints(List.of(), Optional.empty(), "")));
    printed = publish.of(() -> model
        .practice()
        .flatMap(Practice::history)
        .map(history -> history.console().lines())
        .orElse(List.of()));
    lines = publish.of(() -> model.practice().flatMap(this::lines).orElse(List.of()));
  }

  /** The check that is on the stage if that one fails, and otherwise the first that does. */
  private static Optional<Verdict> shownFailure(Practice practice) {
    List<Verdict> failed =
        practice.verdicts().stream().filter(verdict -> !verdict.passed()).toList();
    return failed.stream()
        .filter(verdict -> verdict.check().name().equals(practice.check().name()))
        .findFirst()
        .or(() -> failed.stream().findFirst());
  }

  private static Optional<Console.Stop> stopOnStage(Practice practice) {
    return practice.history().flatMap(history -> history.console().stop());
  }

  private static Status status(Practice practice) {
    if (practice.isBusy()) {
      return new Status("Checking…", "waiting", false);
    } else if (!practice.problems().isEmpty()) {
      CompileErrors.Problem first = practice.problems().get(0);
      return new Status(
          onLine(first.place())
              + first.message()
              + (practice.code().isPresent()
                  ? " (The stage runs the last version that compiled.)"
                  : ""),
          "wrong",
          true);
    }
    long passed = practice.verdicts().stream().filter(Verdict::passed).count();
    return stopOnStage(practice)
        .map(stop -> new Status(onLine(stop.place()) + stop.sentence(), "wrong", true))
        .or(() -> shownFailure(practice)
            .map(verdict -> new Status(
                passed + " of " + practice.verdicts().size() + " checks pass. "
                    + verdict.check().name() + ": "
                    + verdict.blamed().map(ExerciseViewModel::onLine).orElse("")
                    + verdict.message(),
                "wrong",
                true)))
        .orElse(new Status(
            "✓ All " + passed + " checks pass. Press Esc, and play it with the arrow keys.",
            "right",
            false));
  }

  private static String onLine(Place place) {
    return place.line() > 0 ? "Line " + place.line() + ": " : "";
  }

  /** While there is typing that has not been compiled, places in the old text would be wrong. */
  private static List<CompileErrors.Problem> problems(Practice practice) {
    if (practice.isBusy()) {
      return List.of();
    } else if (!practice.problems().isEmpty()) {
      return practice.problems();
    }
    return stopOnStage(practice)
        .map(Console.Stop::place)
        .or(() -> shownFailure(practice).flatMap(Verdict::blamed))
        .stream()
        .map(place -> new CompileErrors.Problem(place, 0, 0, ""))
        .toList();
  }

  private static Hints hints(Practice practice) {
    Exercise open = practice.exercise();
    int shown = Math.min(practice.hintsShown(), open.hints().size());
    boolean hasAnswer = !open.solution().isEmpty();
    boolean showsAnswer = hasAnswer && practice.hintsShown() > shown;
    String name = open.className();
    return new Hints(
        open.hints().subList(0, shown),
        showsAnswer
            ? Optional.of(new Quote(
                Excerpt.whole(name, JavaText.asOwn(open.solution(), name)),
                Excerpt.whole(name, practice.file().text())))
            : Optional.empty(),
        shown < open.hints().size()
            ? "Show hint " + (shown + 1) + " of " + open.hints().size()
            : hasAnswer && !showsAnswer ? "Show the answer" : "");
  }

  private Optional<List<QuoteRuns.LineRun>> lines(Practice practice) {
    Session session = model.session();
    Optional<ExerciseCode> code = practice
        .code()
        .filter(compiled -> compiled.text().equals(practice.file().text()));
    if (code.isEmpty()
        || model.reader().tab() != Reader.Tab.CODE
        || (session.isPlaying() && session.isLive())) {
      return Optional.empty();
    }
    int first = session.cursor() / STRETCH * STRETCH;
    TickRange ticks = new TickRange(first, Math.min(session.end(), first + STRETCH - 1));
    return practice
        .history()
        .map(LaneHistory::lane)
        .flatMap(lane -> recordings
            .current(new Request(code.get(), session.scene(), lane, session.take(), ticks))
            .map(recording ->
                marks.get(new Marked(recording, code.get(), lane.name(), session.cursor()))));
  }

  private static Excerpt excerptOf(ExerciseCode code) {
    return Excerpt.whole("yours", code.text());
  }

  private static List<QuoteRuns.LineRun> marks(Marked asked) {
    Quote quote = new Quote(excerptOf(asked.code()), null);
    return new QuoteRuns(quote, asked.recording())
        .marks(quote.lines(), asked.lane(), asked.tick(), QuoteRuns.FULLEST);
  }

  public String text() {
    return model.practice().map(open -> open.file().text()).orElse("");
  }

  public void type(String text) {
    model.practice().ifPresent(open -> open.type(text));
  }

  /** Goes to the tick that the status is about, if it is about one. */
  public void showFailure() {
    model
        .practice()
        .filter(open -> open.problems().isEmpty())
        .ifPresent(open -> stopOnStage(open)
            .ifPresentOrElse(
                stop -> pauseAt(stop.tick()), () -> shownFailure(open).ifPresent(open::show)));
  }

  public void show(Verdict verdict) {
    model.practice().ifPresent(open -> open.show(verdict));
  }

  public void pauseAt(int tick) {
    model.session().setPlaying(false);
    model.session().seek(tick);
  }

  public void showNextHint() {
    model.practice().ifPresent(Practice::showNextHint);
  }

  public void startOver() {
    model.attempt(() -> model.practice().ifPresent(Practice::startOver));
  }

  public void readInterface() {
    model
        .practice()
        .ifPresent(
            open -> model.reader().read(SourceRef.in(open.exercise().socket().type(), "")));
  }

  public void tell(String message) {
    model.tell(message);
  }
}
