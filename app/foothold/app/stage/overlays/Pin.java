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
 * @param isOfThePast whether what it points at has since moved away from there
 */
record Pin(Object key, String text, Box box, boolean isOfThePast) {
  /** The callouts that are showing in a lane. */
  static List<Pin> allIn(StageState state, Instant instant) {
    List<Pin> pins = new ArrayList<>();
    List<Row> rows = instant.history().rows();
    Lane lane = instant.history().lane();
    for (Callout callout : state.callouts()) {
      OptionalInt shown = callout.isFor(lane)
          ? callout.tickShown(rows, state.take().inputs(), instant.tick())
          : OptionalInt.empty();
      shown.ifPresent(tick -> {
        Box then = instant.at(tick).boxOf(callout.anchor());
        pins.add(new Pin(
            List.of(state.callouts().indexOf(callout), lane.name()),
            callout
                .text()
                .text(rows.subList(0, tick + 1), state.take().tuning(lane, Math.max(1, tick))),
            then,
            then.middle().minus(instant.boxOf(callout.anchor()).middle()).length() > 0.25));
      });
    }
    return pins;
  }
}
