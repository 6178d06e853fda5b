package foothold.technique.animation;

import foothold.api.Vector2;

// region keyframe
/**
 * One picture of an animation clip, and what goes with it.
 *
 * <p>Draw it (1 + stretch) times as tall as usual, and thinner to match.
 * stride spreads the feet: 0 is together, and 1 or -1 is a full step with one
 * or the other in front. origin is usually zero. In a move such as climbing a
 * ledge, draw the picture origin.x() of the way across to where the move will
 * end, and origin.y() of the way up.
 */
public record Keyframe(
    int ticks, // how long it is shown for
    double stretch,
    double stride,
    double height, // the share of its full height that the body really has
    Vector2 origin,
    String trigger) { // a word to give out as it begins, such as "step", or ""
  // endregion

  static Keyframe of(int ticks, double stretch, double stride) {
    return new Keyframe(ticks, stretch, stride, 1, Vector2.ZERO, "");
  }

  Keyframe sized(double share) {
    return new Keyframe(ticks, stretch, stride, share, origin, trigger);
  }

  Keyframe drawnAt(double x, double y) {
    Vector2 shifted = new Vector2(x, y);
    return new Keyframe(ticks, stretch, stride, height, shifted, trigger);
  }

  Keyframe marked(String word) {
    return new Keyframe(ticks, stretch, stride, height, origin, word);
  }
}
