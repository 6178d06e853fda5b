package foothold.engine.particle;

import java.util.Arrays;

/** The living fill the front of one array, and the dead wait behind them to be used again. */
public final class Pool implements Store {
  private Particle[] slots = new Particle[16];
  private int size;
  private long made;
  private long moved;

  // region add
  @Override
  public Particle add() {
    if (size == slots.length) {
      slots = Arrays.copyOf(slots, 2 * size);
    }
    if (slots[size] == null) {
      slots[size] = new Particle(); // only until the pool has been as full as it gets
      made++;
    }
    return slots[size++];
  }
  // endregion

  // region swap
  @Override
  public void step() {
    for (int slot = size - 1; slot >= 0; slot--) {
      Particle particle = slots[slot];
      particle.kind.update(particle);
      if (particle.isGone()) {
        // Their order does not matter, so the last one fills the hole.
        size--;
        slots[slot] = slots[size];
        slots[size] = particle;
        moved += slot < size ? 1 : 0;
      }
    }
  }
  // endregion

  @Override
  public int size() {
    return size;
  }

  @Override
  public Particle get(int slot) {
    return slots[slot];
  }

  @Override
  public long made() {
    return made;
  }

  @Override
  public long moved() {
    return moved;
  }
}
