package foothold.engine.simulation;

import foothold.engine.expression.Field;
import foothold.engine.expression.Values;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of every field on one tick: one line of a trace. */
public final class Row implements Values {
  private static final int[] NO_SLOTS = {};
  private final double[] values;

  /** If there is a {@code base}, the values are only of these slots, and the rest are as they were there. */
  private final int[] slots;

  private final @Nullable Row base;

  <T> Row(List<Field<T>> fields, T owner) {
    base = null;
    slots = NO_SLOTS;
    values = new double[fields.size()];
    for (int slot = 0; slot < values.length; slot++) {
      values[slot] = fields.get(slot).reader().applyAsDouble(owner);
    }
  }

  private Row(Row base, int[] slots, double[] values) {
    this.base = base;
    this.slots = slots;
    this.values = values;
  }

  /** The same row in less memory. Most fields stay the same for seconds, and a take has many rows. */
  Row sharingWith(Row earlier) {
    Row whole = earlier.base == null ? earlier : earlier.base;
    int[] changed = new int[values.length];
    int count = 0;
    for (int slot = 0; slot < values.length; slot++) {
      if (Double.compare(values[slot], whole.values[slot]) != 0) {
        changed[count++] = slot;
      }
    }
    double[] kept = new double[count];
    for (int index = 0; index < count; index++) {
      kept[index] = values[changed[index]];
    }
    boolean sameSlots = Arrays.equals(changed, 0, count, earlier.slots, 0, earlier.slots.length);
    return new Row(whole, sameSlots ? earlier.slots : Arrays.copyOf(changed, count), kept);
  }

  @Override
  public double get(int slot) {
    if (base == null) {
      return values[slot];
    }
    int index = Arrays.binarySearch(slots, slot);
    return index < 0 ? base.values[slot] : values[index];
  }

  public int size() {
    return base == null ? values.length : base.size();
  }
}
