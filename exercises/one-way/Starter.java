import foothold.api.*;

/** A platform to jump through. */
public class Starter implements OneWayRule {
  /** Both are y coordinates. feetBefore is from before this tick's step. */
  @Override
  public boolean isSolid(double feetBefore, double platformTop) {
    return false;
  }
}
