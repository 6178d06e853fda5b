package foothold.lesson;

import foothold.problem.BadInput;
import foothold.problem.Place;
import foothold.problem.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** The chapters in a folder, in the order of their folders' names. */
public record Book(Path folder, List<Chapter> chapters) {
  private static final String HEADLINE = "★";

  public static Book builtIn() {
    return read(BuiltIn.chapters());
  }

  /** A folder of lesson folders, or the folder of one lesson. */
  public static Book read(Path folder) {
    List<Path> lessons = lessonFolders(folder);
    boolean hasReadme = Files.isRegularFile(folder.resolve(Chapter.LESSON));
    if (lessons.isEmpty() && !hasReadme) {
      throw new BadInput(
          Place.of(folder.toString()),
          "there is no lesson here; did you mean a folder with a " + Chapter.LESSON
              + " in it, or one scene file?");
    }
    List<Node> contents = hasReadme ? Markdown.read(folder.resolve(Chapter.LESSON)) : List.of();
    return new Book(
        folder,
        (lessons.isEmpty() ? List.of(folder) : lessons)
            .stream().map(lesson -> chapter(lesson, contents)).toList());
  }

  private static List<Path> lessonFolders(Path folder) {
    try (Stream<Path> inside = Files.list(folder)) {
      return inside
          .filter(path -> Files.isRegularFile(path.resolve(Chapter.LESSON)))
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw new BadInput(
          Place.of(folder.toString()),
          "this folder cannot be read; check its name and permissions");
    }
  }

  /** The book's own README puts a chapter in a part, and a star after its link makes it a headline. */
  private static Chapter chapter(Path folder, List<Node> contents) {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    String title = Markdown.title(folder.resolve(Chapter.LESSON)).orElse(name);
    String part = "";
    for (Node block : contents) {
      part = Markdown.isHeading(block, 2) ? Markdown.words(block) : part;
      for (Link link : Markdown.links(block)) {
        if (link.getDestination().startsWith(name + "/")) {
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
    String wanted = Spelling.fold(name.strip());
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
