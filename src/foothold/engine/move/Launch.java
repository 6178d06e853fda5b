package foothold.engine.move;

/** The vertical speed that a jump begins with. Up is negative. */
@FunctionalInterface
public interface Launch {
  // region set
  /** Whatever the body was doing, every jump is the same. */
  Launch SET = (current, jump) -> -jump;
  // endregion

  double speed(double current, double jump);
}
