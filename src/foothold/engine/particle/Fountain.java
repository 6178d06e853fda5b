package foothold.engine.particle;

import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.util.Numbers;
import java.util.List;
import java.util.SplittableRandom;

/** The kind whose every number is a slider. */
public final class Fountain implements Kind {
  public static final Quantity RATE = Quantity.of(
      "fountain.rate",
      "Particles a second",
      Unit.BIRTHS,
      0,
      50_000,
      600,
      "How many a fountain gives off.");
  public static final Quantity LIFE = Quantity.of(
      "fountain.life",
      "Life",
      Unit.TICKS,
      5,
      Kinds.LONGEST_LIFE,
      90,
      "How long each lasts, up to 120 ticks.");
  public static final Quantity SPEED = Quantity.of(
      "fountain.speed", "Launch speed", Unit.SPEED, 0, 30, 12, "The speed of the fastest.");
  public static final Quantity SPREAD = Quantity.of(
      "fountain.spread",
      "Spread",
      Unit.TURN,
      0,
      180,
      20,
      "How far to either side they may be sent.");
  public static final Quantity GRAVITY = Quantity.of(
      "fountain.gravity",
      "Their gravity",
      Unit.ACCELERATION,
      0,
      60,
      14,
      "How hard they are pulled down.");
  public static final List<Tunable<?>> TUNABLES = List.of(RATE, LIFE, SPEED, SPREAD, GRAVITY);

  @Override
  public GameEvent.Effect effect() {
    return GameEvent.Effect.FOUNTAIN;
  }

  /** A rate need not be whole for one tick, so the fractions are left to add up. */
  @Override
  public int count(Burst burst) {
    double perTick = burst.tuning().get(RATE) / TickContext.TICKS_PER_SECOND;
    return (int) (Math.floor(burst.tick() * perTick) - Math.floor((burst.tick() - 1) * perTick));
  }

  // region fountain
  @Override
  public void start(Particle particle, Burst burst, SplittableRandom random) {
    Tuning tuning = burst.tuning();
    double speed = tuning.get(SPEED) * TickContext.TICK * random.nextDouble(0.6, 1);
    Kinds.launch(
        particle,
        burst.puff().direction(),
        StrictMath.toRadians(tuning.get(SPREAD)),
        speed,
        random);
    particle.gravity = tuning.get(GRAVITY) * TickContext.TICK * TickContext.TICK;
    particle.scale = 1;
    particle.opacity = 1;
    particle.fade = 1 / Numbers.clamp(tuning.get(LIFE), 1, Kinds.LONGEST_LIFE);
  }

  @Override
  public void update(Particle particle) {
    particle.vy += particle.gravity;
    particle.x += particle.vx;
    particle.y += particle.vy;
    particle.opacity -= particle.fade;
  }
  // endregion
}
