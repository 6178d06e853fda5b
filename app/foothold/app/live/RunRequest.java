package foothold.app.live;

import java.util.List;

/** A run to record. The scene goes as text, because the two copies of the engine share no classes. */
public record RunRequest(String sceneText, int firstTick, int lastTick, List<WatchedCode> code) {}
