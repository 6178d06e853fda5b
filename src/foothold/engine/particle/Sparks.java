package foothold.engine.particle;

import foothold.engine.event.GameEvent;
import java.util.SplittableRandom;

/** K. Gadd's sparks: a burst of short, fast streaks. His figures are in pixels, at 32 to a tile. */
final class Sparks implements Kind {
  private static final double PIXEL = 1.0 / 32;

  @Override
  public GameEvent.Effect effect() {
    return GameEvent.Effect.SPARKS;
  }

  // region sparks
  @Override
  public int count(Burst burst) {
    return 24;
  }

  @Override
  public void start(Particle particle, Burst burst, SplittableRandom random) {
    Kinds.launch(
        particle,
        burst.puff().direction(),
        Math.PI / 2,
        random.nextDouble(1.66, 2.66) * PIXEL,
        random);
    particle.scale = 1;
    particle.opacity = random.nextDouble(0.4, 0.6);
  }

  @Override
  public void update(Particle particle) {
    particle.x += particle.vx;
    particle.y += particle.vy;
    particle.opacity -= 0.02;
  }
  // endregion
}
