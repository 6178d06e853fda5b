package foothold.engine.particle;

import foothold.api.Particle;
import foothold.api.ParticleKind;
import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import foothold.technique.particles.Dust;
import foothold.technique.particles.Fountain;
import foothold.technique.particles.Smoke;
import foothold.technique.particles.Sparks;

/** The kinds of particle. */
public final class Kinds {
  public static final Toggle ENABLED =
      new Toggle("particles.enabled", "Particles", true, "Whether anything gives off particles.");

  /** No particle lives longer, so this many ticks of bursts are enough to rebuild them all. */
  public static final int LONGEST_LIFE = 120;

  private static final ParticleKind DUST = new Dust();
  private static final ParticleKind SMOKE = new Smoke();
  private static final ParticleKind SPARKS = new Sparks();

  private Kinds() {}

  static ParticleKind of(GameEvent.Effect effect, Tuning tuning) {
    return switch (effect) {
      case DUST -> DUST;
      case SMOKE -> SMOKE;
      case SPARKS -> SPARKS;
      case FOUNTAIN -> FountainSettings.under(tuning);
    };
  }

  /** The effect that a particle is part of, which decides how it is drawn. */
  public static GameEvent.Effect effectOf(Particle particle) {
    if (particle.kind instanceof Fountain) {
      return GameEvent.Effect.FOUNTAIN;
    }
    if (particle.kind instanceof Sparks) {
      return GameEvent.Effect.SPARKS;
    }
    return particle.kind instanceof Smoke ? GameEvent.Effect.SMOKE : GameEvent.Effect.DUST;
  }
}
