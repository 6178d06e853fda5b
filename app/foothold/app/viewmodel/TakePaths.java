package foothold.app.viewmodel;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.model.SceneModel;
import foothold.engine.body.Body;
import foothold.engine.expression.Schema;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Fan;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.simulation.Session;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** A request for the way that a take goes through an edited level, in each lane. */
public record TakePaths(
    Scene scene, List<Lane> lanes, List<Color> colours, Take take, int cursor, int last) {
  /** This many ticks on each side of the cursor are drawn. */
  private static final int NEAR = 1200;

  /** A lane's path, broken at each death, and where its body is at the cursor. */
  public record Route(Color colour, List<List<Vector2>> stretches, Box body) {}

  static TakePaths through(Scene edited, SceneModel played) {
    Session session = played.session();
    return new TakePaths(
        edited,
        session.histories().stream().map(LaneHistory::lane).toList(),
        LaneLabel.allOf(played).stream().map(LaneLabel::colour).toList(),
        session.takeFor(edited),
        session.cursor(),
        Math.min(session.end(), session.cursor() + NEAR));
  }

  List<Route> routes() {
    return IntStream.range(0, lanes.size())
        .filter(index -> Replay.fits(scene, lanes.get(index).controller()))
        .mapToObj(index -> route(lanes.get(index), colours.get(index)))
        .toList();
  }

  private Route route(Lane lane, Color colour) {
    Schema schema = scene.subject().schema();
    List<Row> rows = Replay.rows(scene, lane, take, last);
    Row now = rows.get(cursor);
    Vector2 feet = new Vector2(now.get(schema.slot("player.x")), now.get(schema.slot("player.y")));
    return new Route(
        colour,
        Fan.Blade.of("", rows.subList(Math.max(0, cursor - NEAR), rows.size()), schema)
            .stretches(),
        Box.standingOn(feet, Body.sizeUnder(take.tuning(lane, cursor + 1))));
  }
}
