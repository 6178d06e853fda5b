package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Sockets;
import foothold.engine.exercise.Check;
import foothold.engine.exercise.Exercise;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Spelling;
import foothold.engine.scene.Expectation;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Socket;
import foothold.engine.tuning.Tunable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads an exercise's file, and the scenes and Java files that it names. No code is compiled or run. */
public final class ExerciseReader {
  public static final String SUFFIX = ".exercise.toml";

  private static final int FORMAT = 1;
  private static final int MOST_CHECKS = 100;
  private static final List<String> KEYS = List.of(
      "format",
      "extends",
      "title",
      "interface",
      "task",
      "starter",
      "solution",
      "hints",
      "points",
      "check");

  private final Path file;
  private final Table table;
  private final List<Path> files = new ArrayList<>();

  private ExerciseReader(Path file, String text) {
    this.file = file;
    table = TomlFile.parse(file.toString(), text);
    table.refuseFormatAbove(FORMAT);
    table.allow(KEYS);
    files.add(file);
  }

  public static boolean isNamedBy(Path file) {
    return Spelling.fold(file.toString()).endsWith(SUFFIX);
  }

  public static String idOf(Path file) {
    return Spelling.fold(String.valueOf(file.getFileName()))
        .replaceFirst("(\\.exercise)?\\.toml$", "");
  }

  public static Exercise read(Path file) {
    return new ExerciseReader(file, TextFile.read(file)).exercise();
  }

  /** The file's text without its solution, its withheld checks and its comments. */
  public static String forStudents(Path file) {
    String whole = TextFile.read(file);
    List<Value> checks = new ExerciseReader(file, whole).table.list("check");
    TomlText text =
        TomlText.of(whole).withListAsTables("check").without(each -> each.isUnder("solution"));
    int[] number = {-1};
    return text.without(each -> {
          boolean opensCheck = each.path().equals(List.of("check"));
          number[0] += opensCheck ? 1 : 0;
          return each.isUnder("check") && checks.get(number[0]).table().flag("withheld");
        })
        .withoutComments()
        .toString();
  }

  private Exercise exercise() {
    Optional<Exercise> base =
        table.find("extends").map(name -> Exercises.builtIn(name.text(), name.place()));
    Socket<?> socket = base.filter(any -> table.find("interface").isEmpty())
        .<Socket<?>>map(Exercise::socket)
        .orElseGet(() -> table
            .require("interface", "\"JumpTiming\"")
            .<Socket<?>>among(Sockets.ALL, Socket::name, "interface"));
    String starter = base.filter(any -> table.find("starter").isEmpty())
        .map(Exercise::starter)
        .orElseGet(() -> TextFile.read(needed(table.require("starter", "\"Starter.java\""))));
    List<Check> checks = new ArrayList<>(base.map(Exercise::checks).orElse(List.of()));
    for (Value written : table.list("check")) {
      checks.addAll(checks(written.table()));
      if (checks.size() > MOST_CHECKS) {
        throw written.mistake(
            "is past the limit of " + MOST_CHECKS + ", counting each tuning; did you mean fewer?");
      }
    }
    if (checks.isEmpty()
        || (base.isEmpty()
            && table.list("check").stream().allMatch(check -> check.table().flag("withheld")))) {
      throw new BadInput(
          table.place(),
          "a student would have no scene to try their class in; did you mean to add a [[check]] that is not withheld?");
    }
    return new Exercise(
        idOf(file),
        table.find("title").map(Value::text).or(() -> base.map(Exercise::title)).orElse(idOf(file)),
        socket,
        table.find("task").map(Value::text).or(() -> base.map(Exercise::task)).orElse(""),
        starter,
        table.find("solution").map(name -> TextFile.read(named(name))).orElse(""),
        table
            .find("hints")
            .map(all -> all.list().stream().map(Value::text).toList())
            .or(() -> base.map(Exercise::hints))
            .orElse(List.of()),
        table.find("points").map(value -> value.number(new Range(0, 1000))).orElse(1.0),
        checks,
        files.stream().distinct().toList());
  }

  /** One for each of its tunings. */
  private List<Check> checks(Table check) {
    check.allow(List.of("scene", "tunings", "match", "within", "why", "expect", "withheld"));
    Value name = check.require("scene", "\"late-jump.toml\"");
    Scene scene = SceneReader.read(check.flag("withheld") ? named(name) : needed(name));
    Schema schema = scene.subject().schema();
    List<Tunable<?>> tunables = Catalog.tunables(Catalog.features(scene.subject()));
    ClaimReader claims =
        new ClaimReader(schema, scene.lanes(), tunables, scene.inputs(), scene.ticks());
    List<Expectation> expectations = check.list("expect").stream()
        .flatMap(value -> claims.expectations(value.table()).stream())
        .toList();
    List<Formula> matched = check.list("match").stream()
        .map(value -> Formula.ofAnyType(value.text(), value.place(), schema))
        .toList();
    if (expectations.isEmpty() && matched.isEmpty()) {
      throw new BadInput(
          check.place(),
          "any class would pass this check; did you mean to add match = [\"player.x\"], or a [[check.expect]]?");
    }
    if (scene.lanes().size() > 1) {
      throw name.mistake(
          "has several lanes, but a check makes its own; did you mean to move their differences into tunings?");
    }
    double within =
        check.find("within").map(value -> value.number(new Range(0, 1000))).orElse(0.001);
    List<List<Setting<?>>> tunings = check.list("tunings").stream()
        .map(value -> value.table().settings(tunables))
        .toList();
    String title = scene.title().isEmpty() ? name.text() : scene.title();
    return (tunings.isEmpty() ? List.of(List.<Setting<?>>of()) : tunings)
        .stream()
            .map(settings -> new Check(
                title + described(settings),
                scene.withLanes(lane -> lane.with(settings)).withoutChallenges(),
                matched,
                within,
                check.text("why"),
                expectations))
            .toList();
  }

  private static String described(List<Setting<?>> settings) {
    return settings.isEmpty()
        ? ""
        : settings.stream()
            .map(setting -> setting.tunable().label() + " " + setting.label())
            .collect(Collectors.joining(", ", " (", ")"));
  }

  /** A file that goes into the students' copy. */
  private Path needed(Value name) {
    Path path = named(name);
    files.add(path);
    return path;
  }

  /** As with a lesson's links, nothing outside the exercise's folder can be read. */
  private Path named(Value name) {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    try {
      Path path = file.resolveSibling(name.text().replace('\\', '/')).normalize();
      if (!Files.isRegularFile(path)) {
        throw name.mistake("names a file that is not there" + TextFile.suggestion(path));
      } else if (!path.toRealPath().startsWith(folder.toRealPath()) && !BuiltIn.holds(file)) {
        throw name.mistake("is outside this exercise's folder; did you mean to copy it in?");
      }
      return path;
    } catch (IOException | InvalidPathException failure) {
      throw name.mistake("cannot be reached: " + failure.getMessage());
    }
  }
}
