package foothold.engine.input;

import foothold.api.Vector2;

/** This tick's input beside the last one's, which is all it takes to tell a press from a hold. */
public record Controls(Input before, Input now) {
  public boolean held(Button button) {
    return now.holds(button);
  }

  public boolean pressed(Button button) {
    return now.holds(button) && !before.holds(button);
  }

  /** -1 for left, 1 for right, and 0 for neither or both. */
  public int sideways() {
    return direction(Button.LEFT, Button.RIGHT);
  }

  /** -1 for up, 1 for down, and 0 for neither or both. */
  public int vertical() {
    return direction(Button.UP, Button.DOWN);
  }

  /** How hard each direction is pushed, from -1 to 1. A key is all or nothing. */
  public Vector2 tilt() {
    return now.stick().isZero() ? new Vector2(sideways(), vertical()) : now.stick();
  }

  private int direction(Button negative, Button positive) {
    return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
  }
}
