package foothold.engine.player;

import foothold.engine.body.TickContext;
import foothold.engine.move.State;
import foothold.engine.save.SaveArchive;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Unit;

/** A long fall hurts. K. Gadd's figures are 600 and 1,200 pixels, at 32 to a tile. */
public final class FallDamage {
  public static final Toggle ENABLED =
      new Toggle("fall.damage", "Fall damage", true, "Whether a long fall hurts.");
  public static final Quantity SAFE = Quantity.of(
      "fall.safe_height",
      "Safe fall",
      Unit.LENGTH,
      0,
      40,
      18.75,
      "The longest fall that does no harm.");
  public static final Quantity DEADLY = Quantity.of(
      "fall.deadly_height",
      "Deadly fall",
      Unit.LENGTH,
      0,
      60,
      37.5,
      "The fall that takes all of the player's health.");

  private double highest = Double.POSITIVE_INFINITY;

  // region fall
  void step(Player player, double heightBefore, TickContext context) {
    double y = player.body().feet().y();
    highest = Math.min(highest, heightBefore); // y grows downward
    if (player.state() == State.GROUND && context.get(ENABLED) && y - highest > context.get(SAFE)) {
      player
          .life()
          .lose(damage(y - highest, context.get(SAFE), context.get(DEADLY)), "the fall", context);
    }
    // Anything that holds the body ends a fall: a floor, but also a ladder, a rope or water.
    if (player.state() != State.AIR) {
      highest = y;
    }
  }

  /** None up to the safe height, and then a straight line to all of it. */
  private static double damage(double fallen, double safe, double deadly) {
    return fallen >= deadly
        ? Life.FULL_HEALTH
        : Life.FULL_HEALTH * (fallen - safe) / (deadly - safe);
  }
  // endregion

  /** Otherwise saving just above the ground, and loading, would get round any fall. */
  void keep(SaveArchive archive, double y) {
    double fallen = archive.number("fallen", Math.max(0, y - highest), SaveArchive.ANYWHERE);
    highest = archive.isLoading() ? y - fallen : highest;
  }
}
