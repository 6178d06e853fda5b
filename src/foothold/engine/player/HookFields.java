package foothold.engine.player;

import foothold.api.Vector2;
import foothold.engine.expression.Field;
import foothold.engine.move.grapple.Rope;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** What expressions and traces can read of the grappling hook. */
public final class HookFields {
  public static final List<Field<Player>> ALL = List.of(
      Field.flag(
          "attached", "Whether the hook is holding.", player -> ofRope(player, rope -> 1) != 0),
      Field.number(
          "x",
          "Where the hook is; when stowed, the player's middle.",
          player -> where(player).x()),
      Field.number(
          "y",
          "Where the hook is; when stowed, the player's middle.",
          player -> where(player).y()),
      Field.number(
          "length",
          "The rope's length from the player's middle, or 0.",
          player -> ofRope(player, Rope::length)),
      Field.number(
          "bends",
          "How many points the rope is wrapped round.",
          player -> ofRope(player, Rope::bends)),
      Field.flag(
          "crosses",
          "Whether the rope goes through anything solid.",
          player -> ofRope(player, rope -> rope.crossesSolid(player.world()) ? 1 : 0) != 0),
      Field.number(
          "energy",
          "The swing's energy, as the height over its lowest point that it could reach.",
          Player::swingEnergy));

  private HookFields() {}

  private static Vector2 where(Player player) {
    return Objects.requireNonNullElse(
        player.grapple().hook(), player.body().box().middle());
  }

  private static double ofRope(Player player, ToDoubleFunction<Rope> read) {
    Rope rope = player.grapple().rope();
    return rope == null || !player.life().isAlive() ? 0 : read.applyAsDouble(rope);
  }
}
