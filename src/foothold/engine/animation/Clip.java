package foothold.engine.animation;

import foothold.api.Vector2;
import java.util.List;

/** A sequence of frames. It never changes, so any number of animators can share one. */
public record Clip(String name, boolean loops, List<Keyframe> frames) {
  // region keyframe
  /**
   * One picture, how long it is held, and its markers.
   *
   * @param stretch how much taller, and so thinner, than usual it is drawn
   * @param stride how far apart the feet are, from -1 to 1
   * @param height the share of its full height that the body really has
   * @param origin where it is drawn, as a share of the way to where the move will end
   * @param trigger a word to give out as the frame begins, or none
   */
  public record Keyframe(
      int ticks, double stretch, double stride, double height, Vector2 origin, String trigger) {
    // endregion

    static Keyframe of(int ticks, double stretch, double stride) {
      return new Keyframe(ticks, stretch, stride, 1, Vector2.ZERO, "");
    }

    Keyframe sized(double share) {
      return new Keyframe(ticks, stretch, stride, share, origin, trigger);
    }

    Keyframe drawnAt(double x, double y) {
      return new Keyframe(ticks, stretch, stride, height, new Vector2(x, y), trigger);
    }

    Keyframe marked(String word) {
      return new Keyframe(ticks, stretch, stride, height, origin, word);
    }
  }
}
