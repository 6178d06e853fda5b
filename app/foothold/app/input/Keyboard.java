package foothold.app.input;

import foothold.api.Vector2;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Turns key events, which come at any moment, into one input for each tick. */
public final class Keyboard {
  private final Bindings bindings = new Bindings();
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
  private final Set<Button> newlyPressed = EnumSet.noneOf(Button.class);
  private Input last = Input.NONE;

  public Bindings bindings() {
    return bindings;
  }

  /** Returns whether this is a new press, and not the keyboard repeating a held key. */
  public boolean press(KeyCode key) {
    bindings.buttonOf(key).filter(button -> !isHeld(button)).ifPresent(newlyPressed::add);
    return down.add(key);
  }

  /** Presses a button for one tick, as a click does. */
  public void tap(Button button) {
    newlyPressed.add(button);
  }

  public void release(KeyCode key) {
    down.remove(key);
  }

  /** A key that is let go while another window has the focus sends no event. */
  public void releaseAll() {
    down.clear();
    newlyPressed.clear();
  }

  /** The input for one tick. A tap shorter than a tick still gets one, and so does a gap. */
  Input next() {
    Set<Button> held = EnumSet.noneOf(Button.class);
    for (Button button : Button.values()) {
      boolean pressedAgain = newlyPressed.contains(button) && last.holds(button);
      if (!pressedAgain && (newlyPressed.remove(button) || isHeld(button))) {
        held.add(button);
      }
    }
    last = new Input(held, Vector2.ZERO, Vector2.ZERO);
    return last;
  }

  private boolean isHeld(Button button) {
    return bindings.keysOf(button).stream().anyMatch(down::contains);
  }
}
