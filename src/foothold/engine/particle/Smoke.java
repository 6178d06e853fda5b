package foothold.engine.particle;

import foothold.engine.event.GameEvent;
import java.util.SplittableRandom;

/** K. Gadd's smoke: it swells, turns and thins. */
final class Smoke implements Kind {
  @Override
  public GameEvent.Effect effect() {
    return GameEvent.Effect.SMOKE;
  }

  @Override
  public int count(Burst burst) {
    return 1;
  }

  // region smoke
  @Override
  public void start(Particle particle, Burst burst, SplittableRandom random) {
    Kinds.launch(particle, burst.puff().direction(), 0.3, 0.035, random);
    particle.scale = 1;
    particle.opacity = 1;
  }

  @Override
  public void update(Particle particle) {
    particle.x += particle.vx;
    particle.y += particle.vy;
    particle.scale += 0.05;
    particle.rotation += 0.025;
    particle.opacity -= 0.01;
  }
  // endregion
}
