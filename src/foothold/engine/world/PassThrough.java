package foothold.engine.world;

import foothold.api.Side;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.technique.oneway.Openings;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The pass-through tile, and the four flags that say which sides it lets a body in from. */
public final class PassThrough {
  public static final Tile TILE =
      Tile.square('=', "pass-through platform", Material.PLANK, Tile.Solidity.PASS_THROUGH);

  public static final Toggle FROM_BELOW = flag("below", "below", true);
  public static final Toggle FROM_LEFT = flag("left", "the left", true);
  public static final Toggle FROM_RIGHT = flag("right", "the right", true);
  public static final Toggle FROM_ABOVE = flag("above", "above", false);
  public static final List<Tunable<?>> TUNABLES =
      List.of(FROM_BELOW, FROM_LEFT, FROM_RIGHT, FROM_ABOVE);

  private PassThrough() {}

  private static Toggle flag(String key, String side, boolean standard) {
    return new Toggle(
        "pass_through.from_" + key,
        "Allow from " + side,
        standard,
        "Whether a = tile lets a body in from " + side + ".");
  }

  static Openings openings(Tuning tuning) {
    Set<Side> open = EnumSet.allOf(Side.class);
    open.removeIf(face -> !tuning.get(
        switch (face) {
          case TOP -> FROM_ABOVE;
          case BOTTOM -> FROM_BELOW;
          case LEFT -> FROM_LEFT;
          case RIGHT -> FROM_RIGHT;
        }));
    return Openings.through(open);
  }
}
