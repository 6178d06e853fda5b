package foothold.engine.move.ladder;

import foothold.api.Vector2;
import foothold.engine.world.Material;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import org.jspecify.annotations.Nullable;

/** One upright run of ladder or rope tiles. {@code row} is the highest. */
public record Climbable(Tile tile, int column, int row) {
  public static final Tile LADDER =
      Tile.square('H', "ladder", Material.LADDER, Tile.Solidity.TOP_OF_STACK);
  public static final Tile ROPE =
      Tile.square('|', "hanging rope", Material.ROPE, Tile.Solidity.NONE);

  // region inside
  /** Nothing collides here. The map is just asked which tile a point is in. */
  static @Nullable Climbable at(Vector2 point, TileMap map) {
    Tile tile = map.at(point);
    if (!canBeClimbed(tile)) {
      return null;
    }
    int column = TileMap.cell(point.x());
    int row = TileMap.cell(point.y());
    while (canBeClimbed(map.at(column, row - 1))) {
      row--;
    }
    return new Climbable(tile, column, row);
  }
  // endregion

  static boolean canBeClimbed(Tile tile) {
    return tile.equals(LADDER) || tile.equals(ROPE);
  }

  public double top() {
    return row;
  }

  double middle() {
    return column + 0.5;
  }

  /** A ladder's top is a floor. A rope's is not. */
  boolean hasLanding(TileMap map) {
    return map.at(column, row).equals(LADDER);
  }
}
