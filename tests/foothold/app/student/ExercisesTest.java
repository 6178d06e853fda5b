package foothold.app.student;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import foothold.api.Box;
import foothold.content.files.ExerciseReader;
import foothold.content.files.Exercises;
import foothold.content.files.JavaText;
import foothold.engine.catalog.Sockets;
import foothold.engine.exercise.Exercise;
import foothold.engine.exercise.Marker;
import foothold.engine.exercise.Verdict;
import foothold.engine.problem.Place;
import foothold.engine.tuning.OwnTechnique;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Socket;
import foothold.technique.broadphase.pitfall.FiledByMiddle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Proves of each exercise that right answers pass and wrong ones fail. Its other answer and its slips are in tests/exercises. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExercisesTest {
  private static final JavaClasses PITFALLS = new ClassFileImporter()
      .importPackages("foothold.technique")
      .that(JavaClass.Predicates.resideInAPackage("..pitfall"));

  private final Map<String, Exercise> read = new HashMap<>();

  static List<String> ids() {
    return Exercises.ids();
  }

  private Exercise exercise(String id) {
    return read.computeIfAbsent(id, name -> Exercises.builtIn(name, Place.of("test")));
  }

  private static TomlTable answers(String id) throws IOException {
    return Toml.parse(Path.of("tests/exercises", id + ".toml"));
  }

  private static Optional<Verdict> failure(Exercise exercise, String source) {
    return Marker.firstFailure(
        exercise,
        ExerciseCode.compile(
            "Mine.java", JavaText.asOwn(source, "Mine"), List.of(exercise.socket())));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theSolutionAndAnotherAnswerPass(String id) throws IOException {
    assertEquals(
        "",
        failure(exercise(id), exercise(id).solution()).map(Verdict::report).orElse(""),
        "the solution");
    assertEquals(
        "",
        failure(exercise(id), answers(id).getString("other"))
            .map(Verdict::report)
            .orElse(""),
        "the other answer");
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theStarterRunsAndFailsInTheSceneThatOpensFirst(String id) {
    Verdict verdict = failure(exercise(id), exercise(id).starter()).orElseThrow();
    assertEquals(exercise(id).checks().get(0).name(), verdict.check().name());
    assertEquals(Optional.empty(), verdict.blamed(), verdict.report());
    assertTrue(exercise(id).hints().size() >= 2);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void likelySlipsFail(String id) throws IOException {
    String solution = exercise(id).solution();
    TomlArray slips = answers(id).getArray("slip");
    assertTrue(slips.size() >= 3);
    List<String> passing = new ArrayList<>();
    for (int index = 0; index < slips.size(); index++) {
      TomlTable slip = slips.getTable(index);
      assertTrue(solution.contains(slip.getString("from")), slip.getString("name"));
      if (failure(exercise(id), solution.replace(slip.getString("from"), slip.getString("to")))
          .isEmpty()) {
        passing.add(slip.getString("name"));
      }
    }
    assertEquals(List.of(), passing);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyPitfallFails(String id) {
    Socket<?> socket = exercise(id).socket();
    assertEquals(
        List.of(),
        PITFALLS.stream()
            .map(JavaClass::reflect)
            .filter(socket.type()::isAssignableFrom)
            .filter(pitfall ->
                Marker.firstFailure(exercise(id), trusted(socket, pitfall)).isEmpty())
            .toList());
  }

  /** Pitfalls may use other techniques, so they are plugged in as they are. */
  private static <T> OwnTechnique trusted(Socket<T> socket, Class<?> pitfall) {
    Supplier<T> maker = () -> socket
        .type()
        .cast(
            pitfall == FiledByMiddle.class
                ? new FiledByMiddle(new Box(0, 0, 24, 13), 2)
                : ReflectionSupport.newInstance(pitfall));
    return new OwnTechnique() {
      @Override
      public Socket<?> socket() {
        return socket;
      }

      @Override
      public Place place() {
        return Place.of(pitfall.getName());
      }

      @Override
      public Use start(Consumer<String> console) {
        Setting<?> setting = socket.plug().apply(maker);
        return new Use() {
          @Override
          public Setting<?> setting() {
            return setting;
          }

          @Override
          public void beginTick() {}
        };
      }
    };
  }

  @Test
  void aResolverThatTakesOneAxisAtATimeIsNotASweep() {
    assertTrue(failure(exercise("swept-collision"), exercise("axis-collision").solution())
        .isPresent());
  }

  @Test
  void everyExerciseIsListedAndEverySocketHasOne() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("exercises"))) {
      assertEquals(
          Set.copyOf(ids()),
          files
              .filter(ExerciseReader::isNamedBy)
              .map(ExerciseReader::idOf)
              .collect(Collectors.toSet()));
    }
    assertEquals(
        Set.copyOf(Sockets.ALL),
        ids().stream().map(id -> exercise(id).socket()).collect(Collectors.toSet()));
  }
}
