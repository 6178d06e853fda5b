package foothold.engine.particle;

import foothold.api.ParticleKind;
import foothold.api.ParticleStore;
import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Tuning;
import foothold.technique.particles.Puffs;

/** All that is kept of a puff, from which its particles can be made again. */
public record Burst(GameEvent.Puff puff, int tick, int number, Tuning tuning) {
  void emit(ParticleStore store) {
    if (tuning.get(Kinds.ENABLED)) {
      Puffs.emit(new Puffs.Puff(puff.at(), puff.direction(), tick, number), kind(), store);
    }
  }

  public int count() {
    return tuning.get(Kinds.ENABLED) ? kind().count(tick) : 0;
  }

  private ParticleKind kind() {
    return Kinds.of(puff.effect(), tuning);
  }
}
