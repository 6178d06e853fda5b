package foothold.technique.particles;

import foothold.api.Particle;
import foothold.api.ParticleKind;
import foothold.api.Vector2;
import java.util.random.RandomGenerator;

/** A stream of drops that rise and fall. All of its numbers are per tick. */
public class Fountain implements ParticleKind {
  /** Each drop gets up to this speed, within spread radians of straight on. */
  public record Jet(double speed, double spread) {}

  private final double rate;
  private final Jet jet;
  private final double gravity;
  private final double life;

  public Fountain(double rate, Jet jet, double gravity, double life) {
    this.rate = rate;
    this.jet = jet;
    this.gravity = gravity;
    this.life = life;
  }

  // region fountain
  /** rate is drops a tick. It need not be whole, as the fractions add up. */
  @Override
  public int count(int tick) {
    return (int) (Math.floor(tick * rate) - Math.floor((tick - 1) * rate));
  }

  /** Speeds are in tiles a tick, spread in radians, and life in ticks. */
  @Override
  public void start(Particle p, Vector2 direction, RandomGenerator random) {
    double speed = jet.speed() * random.nextDouble(0.6, 1);
    // Sets vx and vy, within the spread to either side of the direction.
    Puffs.launch(p, direction, Puffs.within(jet.spread(), random), speed);
    p.gravity = gravity;
    p.scale = 1;
    p.opacity = 1;
    p.fade = 1 / life;
  }

  /** Call on each tick, until the opacity is down to 0. */
  @Override
  public void update(Particle p) {
    p.vy += p.gravity;
    p.x += p.vx;
    p.y += p.vy;
    p.opacity -= p.fade;
  }
  // endregion
}
