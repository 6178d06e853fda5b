package foothold.api;

/** Decides whether asking for an animation clip starts it again from its first frame. */
public interface PlayRule {
  /** Asked on every tick, with the names of two clips. */
  boolean restarts(String playing, String wanted);
}
