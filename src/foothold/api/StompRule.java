package foothold.api;

/** Decides who is hurt when the player touches an enemy. y grows downward. */
public interface StompRule {
  /**
   * True if the player has landed on the enemy, and false if the player is the one who is hurt.
   *
   * @param feet the y of the player's feet now
   * @param dy how far down the feet went on this tick
   * @param enemy the enemy's box now
   * @param was the enemy's box a tick ago
   */
  boolean isStomp(double feet, double dy, Box enemy, Box was);
}
