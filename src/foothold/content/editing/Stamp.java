package foothold.content.editing;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.content.files.TomlText;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.Barrier;
import foothold.engine.entity.Checkpoint;
import foothold.engine.entity.Crumbling;
import foothold.engine.entity.Door;
import foothold.engine.entity.EntityType;
import foothold.engine.entity.Exit;
import foothold.engine.entity.Key;
import foothold.engine.entity.NamedRoom;
import foothold.engine.entity.Pivot;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Plate;
import foothold.engine.entity.Platform;
import foothold.engine.entity.SolidEntity;
import foothold.engine.entity.Spring;
import foothold.engine.entity.Timer;
import foothold.engine.entity.swarm.Swarm;
import foothold.technique.editing.Cell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Something that can be placed in a level: a type of entity, and the size that a click gives it. */
public record Stamp(String name, EntityType type, Vector2 size, boolean polygon) {
  private static final Map<EntityType, Vector2> SIZES = Map.ofEntries(
      Map.entry(Plate.TYPE, new Vector2(2, 0.2)),
      Map.entry(Door.TYPE, new Vector2(1, 2)),
      Map.entry(Exit.TYPE, new Vector2(1, 2)),
      Map.entry(Checkpoint.TYPE, new Vector2(1, 2)),
      Map.entry(Platform.TYPE, new Vector2(3, 0.5)),
      Map.entry(Crumbling.TYPE, new Vector2(2, 0.5)),
      Map.entry(Spring.TYPE, new Vector2(1, 0.5)),
      Map.entry(Pivot.TYPE, new Vector2(4, 0.5)),
      Map.entry(Barrier.TYPE, new Vector2(2, 0.5)),
      Map.entry(NamedRoom.TYPE, new Vector2(6, 4)),
      Map.entry(Swarm.TYPE, new Vector2(6, 4)));

  public static final List<Stamp> ALL = Stream.concat(
          Stream.of(new Stamp("polygon", SolidEntity.TYPE, new Vector2(3, 2), true)),
          Catalog.ENTITIES.stream()
              .map(type ->
                  new Stamp(type.name(), type, SIZES.getOrDefault(type, new Vector2(1, 1)), false)))
      .toList();

  /** Where one goes that is placed with a click: on the cell's floor. */
  public Box in(Cell cell) {
    return Box.at(new Vector2(cell.column(), cell.row() + 1 - size.y()), size);
  }

  Map<String, String> keys(Box box, List<Placement> others) {
    Map<String, String> keys = new LinkedHashMap<>(Map.of("type", TomlText.quoted(type.name())));
    // An id is what lets a wire read it.
    if (!type.fields().isEmpty()) {
      keys.put("id", TomlText.quoted(freeId(others)));
    }
    if (polygon) {
      keys.put(SolidEntity.POINTS.name(), Literals.points(box.corners().subList(1, 4)));
      return keys;
    }
    keys.putAll(Geometry.boxed(box));
    for (Key<?> key : type.keys()) {
      if (key instanceof Key.Points) {
        keys.put(key.name(), Literals.points(List.of(box.topLeft().plus(new Vector2(3, 0)))));
      } else if (key.standard() == null) {
        keys.put(key.name(), key instanceof Key.Pair ? "[0, -15]" : "[0, -1]");
      }
    }
    // Their defaults suit a scene that is written by hand, but would make a new one seem to do
    // nothing.
    if (type.equals(Crumbling.TYPE)) {
      keys.put(Crumbling.RETURNS_AFTER.name(), "120");
    } else if (type.equals(Timer.TYPE)) {
      keys.put(Timer.HOLD.name(), "120");
    }
    return keys;
  }

  private String freeId(List<Placement> others) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> type.name() + number)
        .filter(id -> others.stream().noneMatch(other -> other.id().equals(id)))
        .findFirst()
        .orElseThrow();
  }
}
