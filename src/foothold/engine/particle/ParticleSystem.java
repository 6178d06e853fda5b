package foothold.engine.particle;

import foothold.engine.particle.pitfall.ObjectList;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The particles of one lane, at whatever tick is being looked at. */
public final class ParticleSystem {
  public static final Choice<Supplier<Store>> STORE = new Choice<>(
      "particles.store",
      "Kept in",
      "How the living particles are stored.",
      List.of(
          new Option<>("pool", "A pool", Pool::new),
          new Option<>("list", "A list (pitfall)", ObjectList::new)));

  public static final Overlay COST = Overlay.inWorld(
      "cost",
      "Time and garbage",
      "What each tick of the particles has cost on this computer, over the last second.");

  /** Stepping on by more than this is no quicker than starting again. */
  private static final int MOST_CATCHING_UP = 12;

  private final Supplier<Store> stores;
  private Store store;
  private int tick = -1;

  public ParticleSystem(Supplier<Store> stores) {
    this.stores = stores;
    this.store = stores.get();
  }

  public long moved() {
    return store.moved();
  }

  /** Whether getting to a tick takes only ordinary steps. */
  public boolean canStepTo(int wanted) {
    return tick >= 0 && wanted >= tick && wanted <= tick + MOST_CATCHING_UP;
  }

  // region seek
  /** Going on is a step. Going anywhere else plays the last two seconds of bursts again. */
  public Store at(int wanted, IntFunction<List<Burst>> bursts) {
    if (!canStepTo(wanted)) {
      store = rebuilt(wanted, bursts);
      tick = wanted;
    }
    while (tick < wanted) {
      step(store, bursts.apply(++tick));
    }
    return store;
  }

  private static void step(Store store, List<Burst> bursts) {
    store.step();
    for (Burst burst : bursts) {
      burst.emit(store);
    }
  }
  // endregion

  /** Rebuilding is no part of what the stores are compared on, so it always uses the quick one. */
  private Store rebuilt(int wanted, IntFunction<List<Burst>> bursts) {
    Store quick = new Pool();
    for (int past = Math.max(0, wanted - Kinds.LONGEST_LIFE); past <= wanted; past++) {
      step(quick, bursts.apply(past));
    }
    Store chosen = stores.get();
    // Oldest first, as they would have been added.
    IntStream.range(0, quick.size())
        .mapToObj(quick::get)
        .sorted(Comparator.comparingDouble(particle -> particle.opacity))
        .forEach(particle -> copy(particle, chosen.add()));
    return chosen;
  }

  private static void copy(Particle from, Particle to) {
    to.kind = from.kind;
    to.x = from.x;
    to.y = from.y;
    to.vx = from.vx;
    to.vy = from.vy;
    to.gravity = from.gravity;
    to.scale = from.scale;
    to.rotation = from.rotation;
    to.opacity = from.opacity;
    to.fade = from.fade;
  }
}
