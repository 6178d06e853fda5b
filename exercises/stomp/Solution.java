import foothold.api.Box;
import foothold.api.StompRule;

/** Landing on an enemy. */
public class Solution implements StompRule {
  @Override
  public boolean isStomp(double feet, double dy, Box enemy, Box was) {
    boolean closing = dy > enemy.top() - was.top();
    // In a fast fall the feet are deep inside by now, so go back a tick.
    return closing && feet - dy < was.middle().y();
  }
}
