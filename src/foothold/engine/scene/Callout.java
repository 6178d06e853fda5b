package foothold.engine.scene;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Values;
import java.util.List;
import java.util.OptionalInt;

/**
 * A label that a scene pins to something on the stage.
 *
 * @param when it is shown on the ticks that this holds on
 * @param stays for how many ticks after that it stays, where it was and with the values that it had
 * @param lanes the names of the lanes that it is shown in, or empty for all
 */
public record Callout(Anchor anchor, Formula when, int stays, LiveText text, List<String> lanes) {
  public static final int MOST = 20;

  /** The tick whose values it shows at {@code cursor}, if it is showing. */
  public OptionalInt tickShown(List<? extends Values> rows, int cursor) {
    for (int tick = cursor; tick >= Math.max(0, cursor - stays); tick--) {
      if (when.holds(rows.get(tick))) {
        return OptionalInt.of(tick);
      }
    }
    return OptionalInt.empty();
  }

  public boolean isFor(Lane lane) {
    return lanes.isEmpty() || lanes.contains(lane.name());
  }
}
