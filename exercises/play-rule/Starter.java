import foothold.api.*;

/** When to restart a clip. */
public class Starter implements PlayRule {
  /** Both are the names of clips, such as "run" or "idle". */
  @Override
  public boolean restarts(String playing, String wanted) {
    return true;
  }
}
