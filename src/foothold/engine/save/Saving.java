package foothold.engine.save;

import foothold.engine.problem.Place;
import foothold.engine.tuning.Range;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notes every value that it is handed. */
public final class Saving implements SaveArchive {
  private final Map<String, Save.Entry> entries = new LinkedHashMap<>();

  // region note
  @Override
  public double number(String name, double now, Range allowed) {
    note(name, allowed.clamp(now));
    return now;
  }

  @Override
  public boolean flag(String name, boolean now) {
    note(name, now);
    return now;
  }
  // endregion

  private void note(String name, Object value) {
    entries.put(name, new Save.Entry(name, value, Place.of("the save")));
  }

  @Override
  public boolean isLoading() {
    return false;
  }

  public Save result() {
    return new Save(List.copyOf(entries.values()));
  }
}
