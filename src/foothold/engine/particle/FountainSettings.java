package foothold.engine.particle;

import foothold.engine.body.TickContext;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.util.Numbers;
import foothold.technique.particles.Fountain;
import java.util.List;

/** The sliders of a {@link Fountain}. */
public final class FountainSettings {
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

  private FountainSettings() {}

  /** The sliders count in seconds, and a fountain in ticks. */
  public static Fountain under(Tuning tuning) {
    return new Fountain(
        tuning.get(RATE) / TickContext.TICKS_PER_SECOND,
        new Fountain.Jet(
            tuning.get(SPEED) * TickContext.TICK, StrictMath.toRadians(tuning.get(SPREAD))),
        tuning.get(GRAVITY) * TickContext.TICK * TickContext.TICK,
        Numbers.clamp(tuning.get(LIFE), 1, Kinds.LONGEST_LIFE));
  }
}
