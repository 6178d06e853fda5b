package foothold.technique.animation;

import java.util.List;

/** A sequence of frames. It never changes, so any number can share one. */
public record Clip(String name, boolean loops, List<Keyframe> frames) {}
