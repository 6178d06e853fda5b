package foothold.engine.particle;

import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Tuning;
import java.util.SplittableRandom;

// region burst
/** All that is kept of a puff. The same seed gives the same particles, so they can be made again. */
public record Burst(GameEvent.Puff puff, int tick, int number, Tuning tuning) {
  void emit(Store store) {
    Kind kind = Kinds.of(puff.effect());
    SplittableRandom random = new SplittableRandom(((long) tick << 16) + number);
    for (int left = count(); left > 0 && store.size() < Store.MOST; left--) {
      Particle particle = store.add();
      particle.kind = kind;
      particle.x = puff.at().x();
      particle.y = puff.at().y();
      kind.start(particle, this, random);
    }
  }
  // endregion

  public int count() {
    return tuning.get(Kinds.ENABLED) ? Kinds.of(puff.effect()).count(this) : 0;
  }
}
