package foothold.content.lesson;

import foothold.content.files.BuiltIn;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/** The chapters in a folder, in the order of their folders' names. */
public record Book(Path folder, List<Chapter> chapters) {
  private static final String HEADLINE = "★";

  /** It is read when it is first wanted, and only once. */
  private static final class Holder {
    static final Book BUILT_IN = read(BuiltIn.chapters());
  }

  public static Book builtIn() {
    return Holder.BUILT_IN;
  }

  /** Whether a path is a folder, or the README that stands for one. */
  public static boolean isNamedBy(Path path) {
    return Files.isDirectory(path)
        || Chapter.LESSON.equalsIgnoreCase(String.valueOf(path.getFileName()));
  }

  /** A folder of lesson folders, the folder of one lesson, or the README of either. */
  public static Book read(Path path) {
    Path folder = isNamedBy(path) && !Files.isDirectory(path)
        ? path.toAbsolutePath().resolveSibling("")
        : path;
    List<Path> lessons = lessonFolders(folder);
    if (lessons.isEmpty() && !Chapter.isIn(folder)) {
      throw new BadInput(
          Place.of(folder.toString()),
          "there is no lesson here; did you mean a folder with a " + Chapter.LESSON
              + " in it, or one scene file?");
    }
    List<Node> contents =
        Chapter.isIn(folder) ? Markdown.read(Chapter.lessonIn(folder)) : List.of();
    return new Book(
        folder,
        (lessons.isEmpty() ? List.of(folder) : lessons)
            .stream().map(lesson -> chapter(lesson, contents)).toList());
  }

  /** Every lesson with what it links to, and the contents page with its images and text files. */
  public List<Path> files() {
    Set<Path> files = new LinkedHashSet<>();
    chapters.forEach(chapter -> files.addAll(chapter.files()));
    if (Chapter.isIn(folder)) {
      Path contents = Chapter.lessonIn(folder);
      files.add(contents);
      Markdown.read(contents).stream()
          .flatMap(block -> Markdown.links(block).stream())
          .filter(link -> !Markdown.destination(link).contains("../"))
          .flatMap(link -> Markdown.target(link, folder, contents).file().stream())
          .filter(Files::exists)
          .forEach(files::add);
    }
    return List.copyOf(files);
  }

  private static List<Path> lessonFolders(Path folder) {
    try (Stream<Path> inside = Files.list(folder)) {
      return inside.filter(Chapter::isIn).sorted().toList();
    } catch (IOException failure) {
      throw new BadInput(
          Place.of(folder.toString()),
          "this folder cannot be read; check its name and permissions");
    }
  }

  /** The book's own README puts a chapter in a part, and a star after its link makes it a headline. */
  static Chapter chapter(Path folder, List<Node> contents) {
    String name = Chapter.nameOf(folder);
    String title = Markdown.title(Chapter.lessonIn(folder)).orElse(name);
    String part = "";
    for (Node block : contents) {
      part = Markdown.isHeading(block, 2) ? Markdown.words(block) : part;
      for (Node link : Markdown.links(block)) {
        if (Markdown.destination(link).startsWith(name + "/")) {
          return new Chapter(
              folder, title, part, Markdown.words(link.getParent()).contains(HEADLINE));
        }
      }
    }
    return new Chapter(folder, title, "", false);
  }

  public Chapter require(String name, Place askedAt) {
    return find(name)
        .orElseThrow(() -> BadInput.unknown(
            askedAt, "chapter", name, chapters.stream().map(Chapter::title).toList()));
  }

  /** A chapter by its number or name, or by words that are in its title and no other. */
  public Optional<Chapter> find(String name) {
    String wanted = Spelling.fold(Spelling.composed(name.strip()));
    List<Chapter> partly = chapters.stream()
        .filter(chapter -> Spelling.fold(chapter.title()).contains(wanted))
        .toList();
    boolean isWord = wanted.codePoints().anyMatch(Character::isLetter);
    return chapters.stream()
        .filter(chapter -> chapter.names().contains(wanted))
        .findFirst()
        .or(() -> isWord && partly.size() == 1 ? Optional.of(partly.get(0)) : Optional.empty());
  }
}
