package foothold.engine.util;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What streams do, for the short lists of a tick. A stream makes half a dozen objects each time, and
 * these mostly make none: the result may be the list that was given, so neither must be changed afterwards.
 */
public final class Lists {
  private static final List<Integer> NEARBY = List.of(0, 1, -1, 2, -2, 3, -3, 4, -4);

  private Lists() {}

  // region only
  public static <T> List<T> only(List<T> items, Predicate<? super T> wanted) {
    int first = 0;
    while (first < items.size() && wanted.test(items.get(first))) {
      first++;
    }
    if (first == items.size()) {
      return items;
    }
    List<T> kept = new ArrayList<>(items.size() - 1);
    for (int index = 0; index < items.size(); index++) {
      if (index < first || (index > first && wanted.test(items.get(index)))) {
        kept.add(items.get(index));
      }
    }
    return kept;
  }
  // endregion

  public static <T> boolean any(List<T> items, Predicate<? super T> test) {
    for (int index = 0; index < items.size(); index++) {
      if (test.test(items.get(index))) {
        return true;
      }
    }
    return false;
  }

  /** An equal list that uses the objects of {@code earlier} wherever it finds them at about the same place. */
  public static <T> List<T> sharing(List<T> items, List<T> earlier) {
    List<T> shared = new ArrayList<>(items);
    int shift = 0;
    for (int index = 0; index < items.size(); index++) {
      for (int step : NEARBY) {
        int at = index + shift + step;
        if (at >= 0 && at < earlier.size() && earlier.get(at).equals(items.get(index))) {
          shared.set(index, earlier.get(at));
          shift += step;
          break;
        }
      }
    }
    return shared;
  }

  public static <T> List<T> joined(List<T> first, List<T> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
