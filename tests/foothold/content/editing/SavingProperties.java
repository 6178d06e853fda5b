package foothold.content.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import foothold.Played;
import foothold.api.Vector2;
import foothold.content.files.SceneReader;
import foothold.content.files.StageWriter;
import foothold.engine.problem.BadInput;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fingerprint;
import foothold.engine.simulation.Replay;
import foothold.technique.editing.Cell;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

@Tag("sweep")
class SavingProperties {
  private static final int TICKS = 90;

  private static String hash(Scene scene) {
    return scene.lanes().stream()
        .map(lane -> Fingerprint.of(Replay.rows(scene, lane, scene.take(), TICKS)))
        .collect(Collectors.joining());
  }

  @Property(seed = "24", tries = 200, shrinking = ShrinkingMode.OFF)
  void anyLevelEditedSavedAndReadBackGivesTheSameTrace(@ForAll long seed) {
    Random random = new Random(seed);
    List<Path> files = Played.filesUnder("chapters");
    Scene scene = SceneReader.read(files.get(random.nextInt(files.size())));
    Assume.that(scene.subject() instanceof Level);
    Draft draft = Draft.of(scene);
    assertEquals(hash(scene), hash(draft.grown(0, 0, 0, 0).scene()));
    for (int edit = 0; edit < 8; edit++) {
      try {
        draft = edited(draft, random);
      } catch (BadInput refused) {
        assertFalse(refused.report().contains("not valid TOML"), refused.report());
      }
    }
    Scene read = Played.scene(draft.scene().text());
    assertEquals(hash(draft.scene()), hash(read));
    assertEquals(scene.expectations().size(), read.expectations().size());
    assertEquals(
        hash(read), hash(Played.scene(StageWriter.write(read, read.lanes(), read.take(), TICKS))));
  }

  private static Draft edited(Draft draft, Random random) {
    Supplier<Cell> cell = () -> new Cell(
        random.nextInt(draft.grid().width()), random.nextInt(draft.grid().height()));
    char glyph = ".#/\\=H~<OBW^".charAt(random.nextInt(12));
    Stamp stamp = Stamp.ALL.get(random.nextInt(Stamp.ALL.size()));
    int entity = random.nextInt(Math.max(1, draft.entities().size()));
    return switch (random.nextInt(draft.entities().isEmpty() ? 4 : 7)) {
      case 0 -> draft.painted(grid -> grid.line(cell.get(), cell.get(), glyph));
      case 1 -> draft.placing(stamp, stamp.in(cell.get()));
      case 2 -> draft.grown(random.nextInt(5) - 2, random.nextInt(5) - 2, random.nextInt(5) - 2, 0);
      case 3 -> draft.startingAt(cell.get());
      case 4 -> draft.removing(entity);
      case 5 ->
        draft.setting(
            entity,
            Geometry.moved(draft.entities().get(entity), new Vector2(random.nextDouble(), -1)));
      default -> {
        List<Geometry.Grip> grips = Geometry.grips(draft.entities().get(entity));
        yield draft.setting(
            entity,
            grips.get(random.nextInt(grips.size())).drag().apply(cell.get().middle()));
      }
    };
  }
}
