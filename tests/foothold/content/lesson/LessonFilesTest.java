package foothold.content.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.trace.SourceRef;
import foothold.technique.jumping.ShortHop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An instructor's own folder of lessons. */
class LessonFilesTest {
  @TempDir
  Path root;

  private Chapter lesson(String markdown) throws IOException {
    Path folder = Files.createDirectories(root.resolve("07-mine"));
    Files.writeString(folder.resolve("README.md"), markdown);
    return Book.read(folder).chapters().get(0);
  }

  @Test
  void aStepWithoutASceneKeepsTheOneBefore() throws IOException {
    List<LessonStep> steps =
        lesson("# Mine\n## One\n[a](a.toml)\n## Two\nWords.\n").steps();
    assertEquals(List.of("One", "Two"), steps.stream().map(LessonStep::title).toList());
    assertEquals(root.resolve("07-mine/a.toml"), steps.get(1).scene());
  }

  @Test
  void aSceneOutsideTheFolderIsRefusedAtItsLine() throws IOException {
    Chapter chapter = lesson("# Mine\n## One\n\n[a](../a.toml)\n");
    BadInput bad = assertThrows(BadInput.class, chapter::steps);
    assertEquals(4, bad.place().line());
    assertTrue(bad.report().contains("outside this lesson's folder"));
  }

  @Test
  void aMisspeltRegionGetsASuggestion() throws IOException {
    Chapter chapter =
        lesson("## One\n[a](../../src/foothold/technique/jumping/ShortHop.java#cutt)\n");
    assertTrue(
        assertThrows(BadInput.class, chapter::steps).report().contains("did you mean 'cut'"));
  }

  @Test
  void anExcerptHasNoMarkersAndKeepsItsLineNumbers() throws IOException {
    Excerpt excerpt = Excerpt.of(SourceRef.in(ShortHop.class, "cut"), Place.of("test"));
    List<String> file = Files.readAllLines(Path.of("src", excerpt.source().file()));
    assertFalse(excerpt.text().contains("region"));
    excerpt
        .lines()
        .forEach(line ->
            assertEquals(file.get(line.number() - 1).strip(), line.text().strip()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3", "03", "Collision", "03-collision", "collis"})
  void aChapterIsFoundByNumberOrName(String name) {
    assertEquals("03 Collision", Book.builtIn().require(name, Place.of("test")).title());
  }

  @Test
  void everySourceLinkOfTheFirstReleaseStillLeadsToCode() throws IOException {
    String links = Files.readAllLines(Path.of("tests/kept/format-1/source-links.txt")).stream()
        .map(link -> "[a](../../src/foothold/" + link + ")\n\n")
        .collect(Collectors.joining());
    assertEquals(List.of(), LinkCheck.of(lesson(links).lesson()).dead());
  }

  @Test
  void aQuoteIsFilledInWhereverItStandsAndOtherCodeIsLeftAlone() throws IOException {
    String jump = "src/foothold/technique/jumping/";
    Chapter chapter = lesson("<!--\n-->\n1. One\n   ```java " + jump
        + "ForgivingJump.java#observe\n   old\n\n   ```\n\n```java\nmine\n```\n" + "```diff " + jump
        + "pitfall/KeepsCoyoteTime.java#should-jump " + jump
        + "ForgivingJump.java#should-jump\n```\n");
    String text = QuoteRefresher.refreshed(chapter.lesson());
    assertTrue(
        text.contains("#observe\n   private static final int LONG_AGO")
            && text.contains("\n   }\n   ```\n\n```java\nmine\n```\n"),
        text);
    assertTrue(
        text.contains("\n   ticksSincePress = LONG_AGO;\n+")
            && text.contains("\n+  ticksSinceGround = LONG_AGO;\n"),
        text);
    assertFalse(text.contains(" old\n"));
    assertEquals(text, QuoteRefresher.refreshed(lesson(text).lesson()));
  }
}
