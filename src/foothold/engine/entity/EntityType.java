package foothold.engine.entity;

import foothold.engine.expression.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of entity that scenes may ask for.
 *
 * @param keys what it takes besides {@code at} and {@code size}
 * @param fields what expressions can read of it besides {@link #FIELDS}
 * @param glyph the letter that puts one in a map, if any does
 */
public record EntityType(
    String name,
    List<Key<?>> keys,
    List<Field<Entity>> fields,
    @Nullable Character glyph,
    Factory factory) {
  /** What expressions can read of any entity that has an id. */
  public static final List<Field<Entity>> FIELDS = List.of(
      Field.number("x", "Its left edge.", entity -> entity.box().left()),
      Field.number("y", "Its top edge.", entity -> entity.box().top()));

  /** Builds an entity. {@code number} is its position in the scene, and its collider's id. */
  @FunctionalInterface
  public interface Factory {
    Entity build(Placement placement, int number);
  }
}
