package foothold.homework;

import foothold.files.Csv;
import foothold.files.TextFile;
import foothold.problem.BadInput;
import foothold.problem.Decimals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Marks a pile of hand-ins. One that cannot be read spoils only its own row. */
public final class Gradebook {
  /** {@code problem} says why there are no results, if there are none. */
  private record Student(String name, String file, List<Result> results, String problem) {}

  private final List<Assignment.Task> tasks;
  private final List<Student> students;

  public Gradebook(Assignment assignment, Path pile) {
    tasks = assignment.tasks();
    students = Pile.each(pile, this::mark);
  }

  private Student mark(String name, Path file) {
    try {
      HandIn handIn = HandIn.read(name, TextFile.read(file));
      return new Student(
          handIn.name(),
          name,
          tasks.stream().map(task -> Result.of(task, handIn)).toList(),
          "");
    } catch (BadInput unreadable) {
      return new Student("", name, List.of(), unreadable.report());
    }
  }

  /** A heading, and a line for each file. */
  public List<String> csv() {
    List<String> heading = new ArrayList<>(List.of("name", "file", "total"));
    tasks.forEach(task -> heading.add(Csv.text(task.heading())));
    heading.addAll(List.of("misses", "identical", "problem"));
    return Stream.concat(Stream.of(heading), students.stream().map(this::row))
        .map(cells -> String.join(",", cells))
        .toList();
  }

  private List<String> row(Student student) {
    // A row that could not be marked has no marks, and not zeros.
    List<String> points = new ArrayList<>(Collections.nCopies(tasks.size(), ""));
    List<String> misses = new ArrayList<>();
    List<String> identical = new ArrayList<>();
    double total = 0;
    for (int index = 0; index < student.results().size(); index++) {
      Result result = student.results().get(index);
      Assignment.Task task = tasks.get(index);
      double earned = result.met() ? task.challenge().points() : 0;
      total += earned;
      points.set(index, Decimals.text(earned));
      if (!result.met()) {
        misses.add(task.heading() + " -> " + result.why());
      }
      List<String> twins = twins(student, index);
      if (!twins.isEmpty()) {
        identical.add(task.heading() + " -> " + String.join(", ", twins));
      }
    }
    List<String> cells = new ArrayList<>(List.of(
        Csv.text(student.name()),
        Csv.text(student.file()),
        student.problem().isEmpty() ? Decimals.text(total) : ""));
    cells.addAll(points);
    Stream.of(String.join(" | ", misses), String.join(" | ", identical), student.problem())
        .map(Csv::text)
        .forEach(cells::add);
    return cells;
  }

  /** The others who pressed just the same keys on just the same ticks. */
  private List<String> twins(Student student, int index) {
    String keys = student.results().get(index).keys();
    return students.stream()
        .filter(other -> !other.file().equals(student.file())
            && !keys.isEmpty()
            && other.problem().isEmpty()
            && other.results().get(index).keys().equals(keys))
        .map(Student::name)
        .toList();
  }

  public long unreadable() {
    return students.stream().filter(student -> !student.problem().isEmpty()).count();
  }

  public int size() {
    return students.size();
  }
}
