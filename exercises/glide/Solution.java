import foothold.api.Axis;
import foothold.api.Move;

/** A move of your own: the glide. */
public class Solution implements Move {
  private static final double SINKING_SPEED = 2;

  @Override
  public void step(Player player, Speeds speeds) {
    // Starting only at this speed leaves the rise of a jump as it was.
    boolean falling = player.velocity().y() >= SINKING_SPEED - 0.001;
    if (falling && player.isHeld(Key.JUMP)) {
      speeds.hold(Axis.Y, SINKING_SPEED);
    }
  }
}
