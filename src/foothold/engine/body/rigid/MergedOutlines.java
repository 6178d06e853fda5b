package foothold.engine.body.rigid;

import foothold.api.Vector2;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import foothold.technique.rigid.Outlines;
import java.util.List;

/** Each island of solid tiles is one chain of edges, with no joins along its floors. */
final class MergedOutlines implements Terrain {
  @Override
  public List<List<Vector2>> outlines(TileMap map) {
    return Outlines.of(map.solidShapes());
  }

  @Override
  public boolean isSeparate(Tile tile) {
    return tile.solidity() != Tile.Solidity.FULL;
  }
}
