import foothold.api.*;

/** The speed after a dash. */
public class Starter implements AfterDash {
  /** before is negative to the left. facing is -1 for left, and 1 for right. */
  @Override
  public double speed(double before, int facing, double topSpeed) {
    return 0;
  }
}
