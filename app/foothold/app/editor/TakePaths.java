package foothold.app.editor;

import foothold.api.Vector2;
import foothold.app.look.Changes;
import foothold.engine.expression.Schema;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Fan;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import java.util.List;

/** The way that the last take goes through the draft, in each lane. It is run again after every edit. */
final class TakePaths {
  /** This many ticks on each side of the cursor are drawn. */
  private static final int NEAR = 1200;

  /** A lane's path, broken at each death, and where its middle is at the cursor. */
  record Route(Lane lane, List<List<Vector2>> stretches, Vector2 feet) {}

  private final Worker worker;
  private final Changes asked = new Changes();
  private List<Route> routes = List.of();

  TakePaths(Worker worker) {
    this.worker = worker;
  }

  List<Route> through(Scene scene, Session session) {
    int cursor = session.cursor();
    int last = Math.min(session.end(), cursor + NEAR);
    List<Lane> lanes = session.lanes().stream()
        .filter(lane -> Replay.fits(scene, lane.controller()))
        .toList();
    Take take = session.takeFor(scene);
    if (asked.in(scene, lanes, take, cursor, last)) {
      worker.start(
          () -> lanes.stream()
              .map(lane -> route(scene, lane, Replay.rows(scene, lane, take, last), cursor))
              .toList(),
          made -> routes = made);
    }
    return routes;
  }

  private static Route route(Scene scene, Lane lane, List<Row> rows, int cursor) {
    Schema schema = scene.subject().schema();
    Row now = rows.get(cursor);
    return new Route(
        lane,
        Fan.Blade.of("", rows.subList(Math.max(0, cursor - NEAR), rows.size()), schema)
            .stretches(),
        new Vector2(now.get(schema.slot("player.x")), now.get(schema.slot("player.y"))));
  }
}
