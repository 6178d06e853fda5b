package foothold.content.lesson;

import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the steps of a book that have all of some words in them. */
public final class Search {
  private static final int AROUND = 45;

  /** A step that was found, with a few of the words round the first match. */
  public record Hit(Chapter chapter, int step, String title, String excerpt) {}

  private record Page(Chapter chapter, int step, String title, String text) {
    String heading() {
      return Spelling.fold(chapter.title() + " " + title);
    }
  }

  private final List<Page> pages = new ArrayList<>();

  public Search(Book book) {
    for (Chapter chapter : book.chapters()) {
      List<LessonStep> steps = chapter.steps();
      for (int index = 0; index < steps.size(); index++) {
        pages.add(new Page(
            chapter,
            index,
            steps.get(index).title(),
            steps.get(index).blocks().stream()
                .map(Markdown::words)
                .collect(Collectors.joining(" "))
                .replaceAll("\\s+", " ")));
      }
    }
  }

  /** Matches in a heading come first. */
  public List<Hit> find(String query) {
    List<String> words = Stream.of(Spelling.fold(query).split("\\s+", -1))
        .filter(word -> !word.isEmpty())
        .toList();
    return pages.stream()
        .filter(page -> !words.isEmpty()
            && words.stream()
                .allMatch((page.heading() + " " + Spelling.fold(page.text()))::contains))
        .sorted(Comparator.comparingLong(
            page -> -words.stream().filter(page.heading()::contains).count()))
        .map(page ->
            new Hit(page.chapter(), page.step(), page.title(), excerpt(page.text(), words.get(0))))
        .toList();
  }

  private static String excerpt(String text, String word) {
    int at = Math.min(text.length(), Math.max(0, Spelling.fold(text).indexOf(word)));
    int from = text.lastIndexOf(' ', at - AROUND) + 1;
    return (from > 0 ? "…" : "") + text.substring(from, Math.min(text.length(), at + 3 * AROUND));
  }
}
