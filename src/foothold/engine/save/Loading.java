package foothold.engine.save;

import foothold.engine.tuning.Range;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Gives each object its saved values. The level may have changed since they were saved. */
public final class Loading implements SaveArchive {
  private final Map<String, Save.Entry> saved = new LinkedHashMap<>();
  private final Set<String> asked = new LinkedHashSet<>();
  private final Map<Save.Entry, String> unusable = new LinkedHashMap<>();

  public Loading(Save save) {
    save.entries().forEach(entry -> saved.put(entry.name(), entry));
  }

  // region find
  /** Something that is newer than the save is not in it, and stays as the level has it. */
  private <T> T find(String name, T now, Class<T> type, Predicate<T> allowed) {
    asked.add(name);
    Save.Entry entry = saved.get(name);
    if (entry == null) {
      return now;
    }
    if (type.isInstance(entry.value()) && allowed.test(type.cast(entry.value()))) {
      return type.cast(entry.value());
    }
    unusable.put(entry, "cannot be " + entry.value());
    return now;
  }

  /** What the save holds and nobody could use, and why. None of it stops the rest from loading. */
  public Map<Save.Entry, String> skipped() {
    Map<Save.Entry, String> skipped = new LinkedHashMap<>(unusable);
    for (Save.Entry entry : saved.values()) {
      if (!asked.contains(entry.name())) {
        skipped.put(entry, "is not in this level");
      }
    }
    return skipped;
  }
  // endregion

  @Override
  public double number(String name, double now, Range allowed) {
    return find(name, now, Double.class, allowed::contains);
  }

  @Override
  public boolean flag(String name, boolean now) {
    return find(name, now, Boolean.class, value -> true);
  }

  @Override
  public boolean isLoading() {
    return true;
  }
}
