package foothold.engine.simulation;

import foothold.engine.controller.KinematicController;
import foothold.engine.problem.BadInput;
import foothold.engine.save.Save;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.technique.saving.Loading;
import java.util.List;

/** Takes a save from any tick of a run, and starts a scene from one. */
public final class SavedGames {
  private SavedGames() {}

  public static Save at(Scene scene, Lane lane, Take take, int tick) {
    levelOf(scene);
    Replay replay = new Replay(scene, lane, take, Trace.OFF);
    while (replay.tick() < tick) {
      replay.step(take, Trace.OFF);
    }
    return replay.save();
  }

  public static Scene startingFrom(Scene scene, Save save) {
    return scene.with(levelOf(scene).startingFrom(save));
  }

  /** A line for each value of the scene's save that will be skipped. */
  public static List<String> warnings(Scene scene) {
    if (!(scene.subject() instanceof Level level) || level.saved().entries().isEmpty()) {
      return List.of();
    }
    Loading archive = level.saved().loading();
    // Building a game is what asks for each value.
    Game unused =
        new Game(level, level.schema(), KinematicController.KIND, archive, Tuning.STANDARD);
    return level.saved().skippedBy(archive).entrySet().stream()
        .map(skip -> skip.getKey().place() + ": warning: " + skip.getKey().name() + " "
            + skip.getValue() + ", and is skipped")
        .toList();
  }

  private static Level levelOf(Scene scene) {
    if (scene.subject() instanceof Level level) {
      return level;
    }
    throw new BadInput(
        scene.place(), "a diagram has no game to save or load; did you mean a scene with a map?");
  }
}
