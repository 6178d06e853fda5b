package foothold.engine.body.rigid;

import foothold.api.Vector2;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.List;

/** A way of giving a map to the engine. */
public interface Terrain {
  /** The loops to make into chains. */
  List<List<Vector2>> outlines(TileMap map);

  /** Whether the engine gets this tile as a shape of its own, just as it is. */
  boolean isSeparate(Tile tile);
}
