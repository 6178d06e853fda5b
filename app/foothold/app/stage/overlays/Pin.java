package foothold.app.stage.overlays;

import foothold.api.Box;
import foothold.app.viewmodel.StageState;
import foothold.engine.scene.Callout;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A callout as it is on one tick.
 *
 * @param key the same on every tick
 * @param box what it points at, in the world
 */
record Pin(Object key, String text, Box box) {
  /** The callouts that are showing in a lane. */
  static List<Pin> allIn(StageState state, Instant instant) {
    List<Pin> pins = new ArrayList<>();
    List<Row> rows = instant.history().rows();
    Lane lane = instant.history().lane();
    for (Callout callout : state.callouts()) {
      OptionalInt shown =
          callout.isFor(lane) ? callout.tickShown(rows, instant.tick()) : OptionalInt.empty();
      shown.ifPresent(tick -> pins.add(new Pin(
          List.of(state.callouts().indexOf(callout), lane.name()),
          callout.text().text(rows.get(tick), state.take().tuning(lane, Math.max(1, tick))),
          instant.at(tick).boxOf(callout.anchor()))));
    }
    return pins;
  }
}
