package foothold.technique.animation;

import foothold.api.Vector2;

// region keyframe
/** One picture of an animation clip, and what goes with it. */
public record Keyframe(
    int ticks, // how long it is shown for
    double stretch, // how much taller, and so thinner, it is drawn; 0 is usual
    double stride, // how far apart the feet are, from -1 to 1
    double height, // the share of its full height that the body really has
    Vector2 origin, // where it is drawn: 0 is at the body, 1 at a climb's end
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
