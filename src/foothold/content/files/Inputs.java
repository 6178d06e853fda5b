package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a command reads, and therefore must not write over. */
public record Inputs(List<Path> files) {
  public static Inputs of(@Nullable Path... files) {
    return new Inputs(Stream.of(files).filter(Objects::nonNull).toList());
  }

  public Inputs and(Collection<Path> more) {
    return new Inputs(Stream.concat(files.stream(), more.stream()).toList());
  }

  /** Refuses an output that is one of them, under any name or link. Otherwise returns it. */
  public Path checkOutput(Path output) {
    if (files.stream().anyMatch(file -> areSame(file, output))) {
      throw new BadInput(
          Place.of(output.toString()),
          "this is one of the files being read, and writing here would destroy it; did you mean another name?");
    }
    return output;
  }

  public static boolean areSame(Path one, Path other) {
    try {
      return Files.exists(one) && Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
