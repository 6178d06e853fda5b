package foothold.content.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.engine.move.jumping.Fall;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Fingerprint;
import foothold.engine.simulation.Replay;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StageWriterTest {
  static List<Path> scenes() {
    return Played.filesUnder("chapters");
  }

  @ParameterizedTest
  @MethodSource("scenes")
  void everySceneIsSavedAsOneThatPlaysTheSame(Path file) {
    Scene scene = SceneReader.read(file);
    int ticks = Math.min(scene.ticks(), 150);
    Take take = ticks == 0
        ? scene.take()
        : scene.take().with(new Edit(20, scene.lanes().get(0).name(), Fall.GRAVITY.set(100.0 / 3)));
    Scene saved = Played.scene(StageWriter.write(scene, scene.lanes(), take, ticks));
    for (int index = 0; index < scene.lanes().size(); index++) {
      assertEquals(
          Fingerprint.of(Replay.rows(scene, scene.lanes().get(index), take, ticks)),
          Fingerprint.of(
              Replay.rows(saved, saved.lanes().get(index), saved.take(), saved.ticks())));
    }
  }
}
