package foothold.engine.animation;

/** A place in a clip. This is all that each animated thing needs of its own. */
public final class Animator {
  /** The trigger that a clip gives out when it has played to its end. */
  public static final String END = "end";

  private Clip clip;
  private int frame;
  private int ticksInFrame;
  private boolean ended;

  public Animator(Clip clip) {
    this.clip = clip;
  }

  public void restart(Clip next) {
    clip = next;
    frame = 0;
    ticksInFrame = 0;
    ended = false;
  }

  // region tick
  /** Plays one tick. Returns the trigger that it passed, or an empty word. */
  public String tick() {
    if (!ended && ticksInFrame == keyframe().ticks()) {
      if (frame == clip.frames().size() - 1 && !clip.loops()) {
        ended = true;
        return END;
      }
      frame = (frame + 1) % clip.frames().size();
      ticksInFrame = 0;
    }
    // A marker fires once, as its frame begins, and not for as long as it shows.
    return ticksInFrame++ == 0 ? keyframe().trigger() : "";
  }
  // endregion

  public Clip clip() {
    return clip;
  }

  public int frame() {
    return frame;
  }

  public Clip.Keyframe keyframe() {
    return clip.frames().get(frame);
  }

  public boolean hasEnded() {
    return ended;
  }
}
