package foothold.engine.move.dash;

/** The sideways speed that the player has when a dash is over. */
@FunctionalInterface
public interface AfterDash {
  /** Slower than this counts as standing still. */
  double STILL = 0.01;

  // region facing
  /** The size of the earlier speed, in the direction of the dash. From rest, half of top speed. */
  AfterDash ALONG_FACING = (before, facing, topSpeed) ->
      facing * (Math.abs(before) < STILL ? topSpeed / 2 : Math.abs(before));
  // endregion

  double speed(double before, int facing, double topSpeed);
}
