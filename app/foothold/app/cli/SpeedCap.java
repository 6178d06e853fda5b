package foothold.app.cli;

import foothold.engine.catalog.Catalog;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.io.PrintWriter;
import java.util.stream.DoubleStream;

/** Says so when a scene asks a controller for more speed than it can give. */
final class SpeedCap {
  private SpeedCap() {}

  static void warn(Scene scene, Lane lane, PrintWriter err) {
    if (scene.subject() instanceof Level level) {
      warn(lane, level.startVelocity().length(), scene.place().file(), err);
    }
  }

  static void warn(Lane lane, double startSpeed, String where, PrintWriter err) {
    Tuning tuning = lane.tuning();
    DoubleStream speeds = Catalog.tunables(Catalog.FEATURES).stream()
        .mapToDouble(
            tunable -> tunable instanceof Quantity quantity && quantity.unit() == Unit.SPEED
                ? tuning.get(quantity)
                : 0);
    double cap = lane.controller().limits().speed();
    if (startSpeed > cap || speeds.anyMatch(speed -> speed > cap)) {
      err.println(where + ": note: the " + lane.controller().name() + " controller caps speed at "
          + Decimals.text(cap) + " tiles a second");
    }
  }
}
