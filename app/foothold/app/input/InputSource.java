package foothold.app.input;

import foothold.api.Vector2;
import foothold.engine.input.Input;
import java.util.Set;
import java.util.function.Supplier;

/** Everything that a person plays with, as one input. */
public final class InputSource {
  private final Keyboard keyboard = new Keyboard();
  private final Sticks sticks = new Sticks();
  private final Pad pad;
  private Pad.Reading reading = Pad.Reading.NOTHING;
  private Supplier<Vector2> mouseAim = () -> Vector2.ZERO;

  public InputSource(Pad pad) {
    this.pad = pad;
  }

  public Keyboard keyboard() {
    return keyboard;
  }

  /** Reads the gamepad. Returns whether somebody has just begun to use it. */
  public boolean poll() {
    boolean wasTouched = Sticks.isTouched(reading);
    reading = pad.read();
    return Sticks.isTouched(reading) && !wasTouched;
  }

  /** The mouse aims until a key throws. {@code direction} is from the player to the pointer, or zero. */
  public void aimWith(Supplier<Vector2> direction) {
    mouseAim = direction;
  }

  public void stopAiming() {
    mouseAim = () -> Vector2.ZERO;
  }

  public Input next() {
    Vector2 pointing = mouseAim.get();
    Input mouse = new Input(
        Set.of(),
        pointing.isZero() ? Vector2.ZERO : Sticks.rounded(pointing.unit().times(4)),
        Vector2.ZERO);
    return keyboard.next().and(mouse).and(sticks.next(reading));
  }
}
