package foothold.app.model;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.expression.Schema;
import foothold.engine.scene.Framing;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.util.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out the part of a level that a scene asks the stage to show. */
final class SceneFrame {
  /** The action of a longer demo is judged by its beginning, so that it opens without a wait. */
  private static final int MOST_TICKS = 1200;

  /** Room round the player's feet: for its body and a callout above, and for the ground below. */
  private static final Box MARGIN = new Box(-2, -2.4, 2, 0.8);

  private SceneFrame() {}

  /** Empty if the stage is to follow the camera. */
  static Optional<Box> of(Scene scene) {
    Framing framing = scene.show().framing();
    if (framing instanceof Framing.Fixed fixed) {
      return Optional.of(fixed.area());
    }
    return framing instanceof Framing.OnAction && scene.subject() instanceof Level level
        ? Optional.of(action(scene, level))
        : Optional.empty();
  }

  private static Box action(Scene scene, Level level) {
    Schema schema = level.schema();
    Box map = level.bounds();
    List<Vector2> feet = new ArrayList<>();
    for (Lane lane : scene.lanes()) {
      for (Row row : Replay.rows(scene, lane, scene.take(), Math.min(scene.ticks(), MOST_TICKS))) {
        feet.add(new Vector2(
            Numbers.clamp(row.get(schema.slot("player.x")), map.left(), map.right()),
            Math.min(row.get(schema.slot("player.y")), map.bottom())));
      }
    }
    Box path = Box.holding(feet);
    return new Box(
        Math.max(map.left(), path.left() + MARGIN.left()),
        path.top() + MARGIN.top(),
        Math.min(map.right(), path.right() + MARGIN.right()),
        Math.min(map.bottom(), path.bottom() + MARGIN.bottom()));
  }
}
