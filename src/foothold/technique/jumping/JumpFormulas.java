package foothold.technique.jumping;

/** Converts between a jump as a designer sees it and as the code needs it. */
public class JumpFormulas {
  private JumpFormulas() {}

  // region formulas
  /** The take-off speed that reaches a height in this many seconds. */
  public static double jumpSpeed(double height, double timeToApex) {
    return 2 * height / timeToApex;
  }

  /** The gravity that stops such a jump at just that height. */
  public static double gravity(double height, double timeToApex) {
    return 2 * height / (timeToApex * timeToApex);
  }
  // endregion

  public static double height(double jumpSpeed, double gravity) {
    return jumpSpeed * jumpSpeed / (2 * gravity);
  }

  public static double timeToApex(double jumpSpeed, double gravity) {
    return jumpSpeed / gravity;
  }
}
