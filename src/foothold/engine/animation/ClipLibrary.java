package foothold.engine.animation;

import foothold.engine.animation.Clip.Keyframe;
import java.util.List;

/** Builds clips. In a game with real art, this is the slow part: reading files and decoding pictures. */
public final class ClipLibrary {
  public static final String STEP = "step";

  public static final List<String> PLAYER_CLIPS = List.of(
      "idle", "run", "rise", "fall", "land", "crouch", "ladder", "swim", "wall", "ledge", "mantle",
      "clamber", "dash", "swing");

  private ClipLibrary() {}

  static Clip load(String name) {
    return switch (name) {
      case "idle" -> loop(name, frame(40, 0, 0), frame(20, -0.03, 0));
      // region run
      case "run" ->
        loop(
            name,
            frame(4, -0.04, 1).marked(STEP),
            frame(4, 0.05, 0.2),
            frame(4, -0.04, -1).marked(STEP),
            frame(4, 0.05, -0.2));
      // endregion
      // region squash
      case "rise" -> once(name, frame(5, 0.24, 0), frame(6, 0.14, 0), frame(1, 0.05, 0.3));
      case "fall" -> once(name, frame(6, 0, 0.5), frame(6, 0.07, 0.5), frame(1, 0.14, 0.3));
      case "land" -> once(name, frame(3, -0.3, 0), frame(3, -0.16, 0), frame(3, 0.05, 0));
      // endregion
      // region crouch
      case "crouch" ->
        once(
            name,
            frame(3, 0, 0).sized(0.8),
            frame(3, 0, 0).sized(0.65),
            frame(1, 0, 0).sized(0.5));
      // endregion
      // region clamber
      case "clamber" ->
        once(
            name,
            frame(4, 0.15, 0).drawnAt(0, 0.3),
            frame(4, 0.15, 1).drawnAt(0, 0.65),
            frame(4, 0, -1).drawnAt(0.15, 1),
            frame(4, -0.15, 1).drawnAt(0.6, 1.05),
            frame(3, -0.1, 0).drawnAt(1, 1));
      // endregion
      case "ladder", "swim", "mantle" -> loop(name, frame(7, 0.03, 0.7), frame(7, 0, -0.7));
      case "dash" -> once(name, frame(1, -0.25, 1));
      case "spin" ->
        loop(name, frame(14, 0, 0), frame(5, 0.3, 0), frame(5, 0.75, 0), frame(5, 0.3, 0));
      default -> once(name, frame(1, 0.06, 0.3));
    };
  }

  private static Keyframe frame(int ticks, double stretch, double stride) {
    return Keyframe.of(ticks, stretch, stride);
  }

  private static Clip loop(String name, Keyframe... frames) {
    return new Clip(name, true, List.of(frames));
  }

  private static Clip once(String name, Keyframe... frames) {
    return new Clip(name, false, List.of(frames));
  }
}
