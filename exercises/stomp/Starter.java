import foothold.api.*;

/** Landing on an enemy. */
public class Starter implements StompRule {
  /**
   * feet is the y of the player's feet now, and dy is how far down they went
   * on this tick. enemy and was are the enemy's box now and a tick ago.
   */
  @Override
  public boolean isStomp(double feet, double dy, Box enemy, Box was) {
    return false;
  }
}
