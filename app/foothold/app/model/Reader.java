package foothold.app.model;

import foothold.content.lesson.Book;
import foothold.content.lesson.Chapter;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.LessonStep;
import foothold.engine.trace.SourceRef;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The reader's place: a step of a chapter of a book, and the source or tick being looked into. */
public final class Reader {
  /** What the reading pane shows. */
  public enum Tab {
    LESSON,
    SOURCE,
    TICK,
    /** The student's answer to an exercise. */
    CODE
  }

  private Book book = Book.builtIn();
  private @Nullable Chapter chapter;
  private List<LessonStep> steps = List.of();
  private int stepIndex;
  private @Nullable SourceRef source;
  private @Nullable Excerpt ownFile;
  private Tab tab = Tab.LESSON;
  private List<String> subjects = List.of();

  void open(Book inBook, Chapter wanted) {
    steps = wanted.steps();
    book = inBook;
    chapter = wanted;
  }

  void close() {
    chapter = null;
    steps = List.of();
    goTo(0);
  }

  void goTo(int step) {
    stepIndex = Math.max(0, Math.min(step, steps.size() - 1));
    subjects = step().map(opened -> Speakers.pathsOf(opened, steps)).orElse(List.of());
    source = step().flatMap(opened -> opened.sources().stream().findFirst()).orElse(null);
    ownFile = null;
    tab = Tab.LESSON;
  }

  public boolean hasStep(int index) {
    return index >= 0 && index < steps.size();
  }

  public Optional<Chapter> neighbour(int direction) {
    int index = chapter == null ? -1 : book.chapters().indexOf(chapter) + direction;
    return index >= 0 && index < book.chapters().size()
        ? Optional.of(book.chapters().get(index))
        : Optional.empty();
  }

  public void read(SourceRef wanted) {
    source = wanted;
    ownFile = null;
    tab = Tab.SOURCE;
  }

  /** Shows a file of the lesson's own where the source usually is. */
  public void read(Excerpt file) {
    ownFile = file;
    tab = Tab.SOURCE;
  }

  public Optional<Excerpt> ownFile() {
    return Optional.ofNullable(ownFile);
  }

  public Book book() {
    return book;
  }

  public Optional<Chapter> chapter() {
    return Optional.ofNullable(chapter);
  }

  public List<LessonStep> steps() {
    return steps;
  }

  public int stepIndex() {
    return stepIndex;
  }

  public Optional<LessonStep> step() {
    return hasStep(stepIndex) ? Optional.of(steps.get(stepIndex)) : Optional.empty();
  }

  /** The source last asked for, or else the step's first. */
  public Optional<SourceRef> source() {
    return Optional.ofNullable(source);
  }

  /** The source files and folders that the step is about. */
  public List<String> subjects() {
    return subjects;
  }

  public Tab tab() {
    return tab;
  }

  public void show(Tab wanted) {
    tab = wanted;
  }

  /** Shows a tab, or goes back to the lesson from it. */
  public void toggle(Tab wanted) {
    tab = tab == wanted ? Tab.LESSON : wanted;
  }
}
