package foothold.engine.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Looks things up by the names that users write. */
public final class Names {
  private Names() {}

  /** The option with this name, in any letter case, or a {@link BadInput} that suggests one. */
  public static <T> T find(
      Collection<? extends T> options,
      Function<T, String> nameOf,
      String name,
      String kind,
      Place place) {
    List<String> known = new ArrayList<>();
    for (T option : options) {
      if (Spelling.fold(nameOf.apply(option)).equals(Spelling.fold(name))) {
        return option;
      }
      known.add(nameOf.apply(option));
    }
    throw BadInput.unknown(place, kind, name, known);
  }
}
