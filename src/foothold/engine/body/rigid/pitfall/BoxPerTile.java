package foothold.engine.body.rigid.pitfall;

import foothold.api.Vector2;
import foothold.engine.body.rigid.Terrain;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.List;

/** The obvious way to build a level: every tile is a box, with sides that face its neighbours. */
public final class BoxPerTile implements Terrain {
  // region boxes
  @Override
  public List<List<Vector2>> outlines(TileMap map) {
    return List.of();
  }

  @Override
  public boolean isSeparate(Tile tile) {
    return true;
  }
  // endregion
}
