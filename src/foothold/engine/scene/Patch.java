package foothold.engine.scene;

import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.world.Tile;
import foothold.engine.world.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One cell of a map, changed to another tile. */
public record Patch(int column, int row, Tile tile) {
  /** The cells in which a level differs from its original. Empty if it also differs in any other way. */
  public static Optional<List<Patch>> between(Level original, Level edited) {
    if (!edited.bounds().equals(original.bounds())
        || !edited.start().equals(original.start())
        || !edited.entities().stream()
            .map(Patch::essence)
            .toList()
            .equals(original.entities().stream().map(Patch::essence).toList())) {
      return Optional.empty();
    }
    List<Patch> patches = new ArrayList<>();
    for (int row = 0; row < edited.map().height() && !edited.equals(original); row++) {
      for (int column = 0; column < edited.map().width(); column++) {
        if (!edited.map().at(column, row).equals(original.map().at(column, row))) {
          patches.add(new Patch(column, row, edited.map().at(column, row)));
        }
      }
    }
    return Optional.of(patches);
  }

  /** An entity without the lines that its wires were written on, which any edit may move. */
  private static List<Object> essence(Placement entity) {
    return List.of(
        entity.type(),
        entity.id(),
        entity.box(),
        entity.wiredKeys().stream().map(key -> entity.get(key).text()).toList(),
        entity.type().keys().stream()
            .filter(key -> !(key instanceof Key.Wired || key instanceof Key.WiredPair))
            .<Object>map(entity::get)
            .toList());
  }

  public static Scene applied(Scene scene, List<Patch> patches) {
    if (!(scene.subject() instanceof Level level)) {
      return scene;
    }
    TileMap map = level.map();
    for (Patch patch : patches) {
      map = map.with(patch.column, patch.row, patch.tile);
    }
    return scene.with(new Level(
        map, level.start(), level.startVelocity(), level.entities(), level.view(), level.saved()));
  }
}
