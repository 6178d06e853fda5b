package foothold.engine.particle;

import foothold.api.Vector2;
import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Toggle;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of particle. */
public final class Kinds {
  public static final Toggle ENABLED =
      new Toggle("particles.enabled", "Particles", true, "Whether anything gives off particles.");

  /** No particle lives longer, so this many ticks of bursts are enough to rebuild them all. */
  public static final int LONGEST_LIFE = 120;

  static final Kind DUST = new Dust();
  private static final Map<GameEvent.Effect, Kind> BY_EFFECT = Stream.of(
          DUST, new Smoke(), new Sparks(), new Fountain())
      .collect(Collectors.toUnmodifiableMap(Kind::effect, kind -> kind));

  private Kinds() {}

  static Kind of(GameEvent.Effect effect) {
    return Objects.requireNonNull(BY_EFFECT.get(effect));
  }

  /** Sends a particle off within {@code spread} radians either side of a direction. */
  static void launch(
      Particle particle, Vector2 direction, double spread, double speed, SplittableRandom random) {
    double angle =
        StrictMath.atan2(direction.y(), direction.x()) + spread * (2 * random.nextDouble() - 1);
    particle.vx = speed * StrictMath.cos(angle);
    particle.vy = speed * StrictMath.sin(angle);
    particle.rotation = angle;
  }
}
