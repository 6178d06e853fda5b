package foothold.engine.move.ladder;

import foothold.api.Vector2;
import foothold.engine.world.Material;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import foothold.technique.ladder.LadderColumn;
import org.jspecify.annotations.Nullable;

/** The tiles that can be climbed, and a run of them in a map. {@code tile} is the one that was grabbed. */
public record Climbable(Tile tile, LadderColumn run) {
  public static final Tile LADDER =
      Tile.square('H', "ladder", Material.LADDER, Tile.Solidity.TOP_OF_STACK);
  public static final Tile ROPE =
      Tile.square('|', "hanging rope", Material.ROPE, Tile.Solidity.NONE);

  static @Nullable Climbable at(Vector2 point, TileMap map) {
    return LadderColumn.at(point, (column, row) -> canBeClimbed(map.at(column, row)))
        .map(run -> new Climbable(map.at(point), run))
        .orElse(null);
  }

  static boolean canBeClimbed(Tile tile) {
    return tile.equals(LADDER) || tile.equals(ROPE);
  }

  double top() {
    return run.top();
  }

  /** A ladder's top is a floor. A rope's is not. */
  boolean hasLanding(TileMap map) {
    return map.at(run.column(), run.top()).equals(LADDER);
  }
}
