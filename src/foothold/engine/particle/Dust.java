package foothold.engine.particle;

import foothold.api.Vector2;
import foothold.engine.event.GameEvent;
import java.util.SplittableRandom;

/** Kicked out along a surface, and soon stopped by the air. */
final class Dust implements Kind {
  @Override
  public GameEvent.Effect effect() {
    return GameEvent.Effect.DUST;
  }

  @Override
  public int count(Burst burst) {
    return 10;
  }

  // region dust
  /** The puff's direction is the surface's normal, so one rule serves floors and walls. */
  @Override
  public void start(Particle particle, Burst burst, SplittableRandom random) {
    Vector2 sideways = burst.puff().direction().turned(random.nextBoolean() ? 1.2 : -1.2);
    Kinds.launch(particle, sideways, 0.3, random.nextDouble(0.04, 0.13), random);
    particle.scale = random.nextDouble(0.6, 1.1);
    particle.opacity = 0.9;
  }

  @Override
  public void update(Particle particle) {
    particle.vx *= 0.88;
    particle.vy *= 0.88;
    particle.x += particle.vx;
    particle.y += particle.vy;
    particle.scale += 0.03;
    particle.opacity -= 0.04;
  }
  // endregion
}
