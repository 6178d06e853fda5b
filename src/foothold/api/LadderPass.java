package foothold.api;

/** A ladder's top is a floor, so a climber has to be let through something in order to go down. */
public interface LadderPass {
  /** Asked about each solid near a climber. Collision skips those for which this is true. */
  boolean ignores(boolean isLadderTop);
}
