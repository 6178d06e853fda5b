package foothold.engine.animation;

/** Decides whether asking for a clip starts it from its first frame. It is asked on every tick. */
@FunctionalInterface
public interface PlayRule {
  // region changed
  PlayRule IF_CHANGED = (playing, wanted) -> !playing.equals(wanted);
  // endregion

  boolean restarts(String playing, String wanted);
}
