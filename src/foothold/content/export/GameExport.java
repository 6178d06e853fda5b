package foothold.content.export;

import foothold.content.files.BuiltIn;
import foothold.content.files.NewFolder;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Tuning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a Maven project of a small game that plays a scene's tiles with its tuning, and has nothing of Foothold's engine. */
public final class GameExport {
  private static final String JAVA = "src/main/java/";

  /** The files of the project, by their paths within it. */
  private final Map<String, String> files = new TreeMap<>();

  private final List<String> leftOut = new ArrayList<>();

  private GameExport() {}

  /** The scene that is exported if no other is named. */
  public static Scene firstLevel() {
    return SceneReader.read(BuiltIn.source().resolve("foothold/content/export/first-level.toml"));
  }

  /** Returns a sentence for each thing that the game leaves out. The folder must be new or empty. */
  public static List<String> write(
      Path folder, Scene scene, Lane lane, Tuning tuning, List<OwnClass> own) {
    if (!(scene.subject() instanceof Level level)) {
      throw new BadInput(
          scene.place(), "this is a diagram, and a game needs a map; did you mean another scene?");
    }
    GameExport game = new GameExport();
    game.copyTemplate();
    game.fill(scene, level, lane, tuning, own);
    Map<String, byte[]> contents = new LinkedHashMap<>();
    game.files.forEach((name, text) -> contents.put(name, text.getBytes(StandardCharsets.UTF_8)));
    NewFolder.write(folder, contents);
    folder.resolve("mvnw").toFile().setExecutable(true);
    return game.leftOut;
  }

  private void copyTemplate() {
    Path template = BuiltIn.game();
    try (Stream<Path> all = Files.walk(template)) {
      all.filter(Files::isRegularFile)
          .forEach(file -> files.put(
              template.relativize(file).toString().replace('\\', '/'), TextFile.read(file)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    files.put(".gitignore", "target/\n");
  }

  private void fill(Scene scene, Level level, Lane lane, Tuning tuning, List<OwnClass> own) {
    TuningFile numbers = new TuningFile(template("Tuning"), level, tuning);
    TechniquesFile classes = new TechniquesFile(template("Techniques"), tuning, own);
    files.put(JAVA + "game/Tuning.java", numbers.text());
    files.put(JAVA + "game/Techniques.java", classes.text());
    files.put("src/main/resources/level.txt", LevelFile.text(level.map()));
    classes.ownFiles().forEach((name, text) -> files.put(JAVA + name, text));
    TextbookFiles.usedBy(List.copyOf(files.entrySet().stream()
            .filter(file -> file.getKey().startsWith(JAVA))
            .map(Map.Entry::getValue)
            .toList()))
        .forEach((name, text) -> files.put(JAVA + name, text));

    leftOut.addAll(LevelFile.leftOut(level));
    leftOut.addAll(
        Omissions.of(scene, lane, tuning, key -> numbers.holds(key) || classes.holds(key)));
    classes
        .unused()
        .forEach(each -> leftOut.add("Your class " + each.name() + ": this game has no use for a "
            + each.type().getSimpleName() + "."));
    files.merge(
        "README.md",
        leftOut.stream()
            .map(line -> "- " + line + "\n")
            .collect(Collectors.joining("", "\n## What was left out\n\n", "")),
        String::concat);
  }

  private String template(String name) {
    return Objects.requireNonNull(files.get(JAVA + "game/" + name + ".java"));
  }
}
