package foothold.engine.scene;

import foothold.engine.expression.Formula;
import foothold.engine.expression.Values;
import foothold.engine.input.Button;
import foothold.engine.input.InputTape;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A label that a scene pins to something on the stage.
 *
 * @param when it is shown on the ticks that this holds on
 * @param pressed if there is one, it is shown only on a tick on which this button goes down
 * @param stays for how many ticks after that it stays, where it was and with the values that it had
 * @param lanes the names of the lanes that it is shown in, or empty for all
 */
public record Callout(
    Anchor anchor,
    Formula when,
    @Nullable Button pressed,
    int stays,
    LiveText text,
    List<String> lanes) {
  public static final int MOST = 20;

  /** The tick whose values it shows at {@code cursor}, if it is showing. */
  public OptionalInt tickShown(List<? extends Values> rows, InputTape inputs, int cursor) {
    for (int tick = cursor; tick >= Math.max(0, cursor - stays); tick--) {
      if (when.holds(rows.get(tick)) && (pressed == null || goesDown(pressed, inputs, tick))) {
        return OptionalInt.of(tick);
      }
    }
    return OptionalInt.empty();
  }

  private static boolean goesDown(Button button, InputTape inputs, int tick) {
    return tick > 0 && inputs.at(tick).holds(button) && !inputs.at(tick - 1).holds(button);
  }

  public boolean isFor(Lane lane) {
    return lanes.isEmpty() || lanes.contains(lane.name());
  }
}
