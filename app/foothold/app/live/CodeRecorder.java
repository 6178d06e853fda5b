package foothold.app.live;

import foothold.content.files.StageWriter;
import foothold.content.files.TomlText;
import foothold.engine.input.TickRange;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Records what a lesson's code does in a take. Nothing is loaded for it until it is first asked. */
public final class CodeRecorder {
  private final Set<String> files = new HashSet<>();
  private @Nullable InstrumentingLoader loader;

  /**
   * The lanes must have built-in controllers. It gives up if its thread is interrupted. The result
   * is empty if so much code runs that the ticks must be asked for one at a time.
   */
  public Optional<Recording> record(
      Scene scene, List<Lane> lanes, Take take, TickRange ticks, List<WatchedCode> code) {
    String text = TomlText.of(StageWriter.write(scene, lanes, take, ticks.last()))
        .without(each -> each.isUnder("show") || each.isUnder("magnifier"))
        .toString();
    return runner(code).apply(new RunRequest(text, ticks.first(), ticks.last(), code));
  }

  @SuppressWarnings("unchecked") // The class is a RecordedRun, though not this loader's.
  private synchronized Function<RunRequest, Optional<Recording>> runner(List<WatchedCode> code) {
    code.forEach(block -> files.add(block.file()));
    if (loader == null || !files.stream().allMatch(loader::hasProbesIn)) {
      loader = new InstrumentingLoader(Set.copyOf(files));
    }
    try {
      return (Function<RunRequest, Optional<Recording>>)
          loader.loadClass(RecordedRun.class.getName()).getConstructor().newInstance();
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("the engine could not be loaded a second time", failure);
    }
  }
}
