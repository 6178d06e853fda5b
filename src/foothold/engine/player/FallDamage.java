package foothold.engine.player;

import foothold.api.SaveArchive;
import foothold.engine.body.TickContext;
import foothold.engine.move.State;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Unit;
import foothold.technique.hazards.FallHeight;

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

  private final FallHeight fall = new FallHeight();

  void step(Player player, double heightBefore, TickContext context) {
    double fallen =
        fall.update(heightBefore, player.body().feet().y(), player.state() != State.AIR);
    if (player.state() == State.GROUND && context.get(ENABLED)) {
      double damage = FallHeight.damage(fallen, context.get(SAFE), context.get(DEADLY));
      if (damage > 0) {
        player.life().lose(damage, "the fall", context);
      }
    }
  }

  void keep(SaveArchive archive, double y) {
    fall.keep(archive, y);
  }
}
