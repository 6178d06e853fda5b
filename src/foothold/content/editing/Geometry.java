package foothold.content.editing;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Platform;
import foothold.engine.entity.SolidEntity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys that say where an entity is, and what dragging does to them. */
public final class Geometry {
  /** Whatever is dragged lands on quarters of a tile. */
  private static final double SNAP = 0.25;

  /**
   * A point of an entity that can be dragged.
   *
   * @param drag the keys to set for it to be somewhere else
   * @param removal the keys to set for it to be gone, if it can be
   * @param adds whether dragging it makes a new point
   */
  public record Grip(
      Vector2 at,
      Function<Vector2, Map<String, String>> drag,
      Map<String, String> removal,
      boolean adds) {}

  private Geometry() {}

  public static Vector2 snapped(Vector2 point) {
    return new Vector2(Math.rint(point.x() / SNAP), Math.rint(point.y() / SNAP)).times(SNAP);
  }

  /** The box between two corners, which is never thinner than one snap. */
  public static Box between(Vector2 one, Vector2 other) {
    Box box = Box.holding(List.of(one, other));
    return Box.at(
        box.topLeft(),
        new Vector2(
            box.width() < SNAP / 2 ? SNAP : box.width(),
            box.height() < SNAP / 2 ? SNAP : box.height()));
  }

  static Map<String, String> boxed(Box box) {
    return new TreeMap<>(Map.of(
        Key.AT.name(), Literals.pair(box.topLeft()), Key.SIZE.name(), Literals.pair(box.size())));
  }

  /** Its points and its path go with it. */
  public static Map<String, String> moved(Placement entity, Vector2 by) {
    Map<String, String> keys = new LinkedHashMap<>();
    if (entity.get(SolidEntity.POINTS).isEmpty()) {
      keys.put(Key.AT.name(), Literals.pair(entity.get(Key.AT).plus(by)));
    }
    for (Key<List<Vector2>> key : List.<Key<List<Vector2>>>of(SolidEntity.POINTS, Platform.PATH)) {
      if (!entity.get(key).isEmpty()) {
        keys.put(
            key.name(), Literals.points(entity.get(key).stream().map(by::plus).toList()));
      }
    }
    return keys;
  }

  public static List<Grip> grips(Placement entity) {
    List<Grip> grips = new ArrayList<>();
    List<Vector2> points = entity.get(SolidEntity.POINTS);
    List<Vector2> corners = entity.box().corners();
    for (int index = 0; index < corners.size() && points.isEmpty(); index++) {
      Vector2 opposite = corners.get((index + 2) % corners.size());
      grips.add(new Grip(
          corners.get(index), to -> boxed(between(opposite, snapped(to))), Map.of(), false));
    }
    if (!points.isEmpty()) {
      grips.addAll(along(SolidEntity.POINTS, points, points.get(points.size() - 1), Vector2.ZERO));
    } else if (entity.type().keys().contains(Platform.PATH)) {
      // A platform's path is of its top left corner, but is easier to think of from its middle.
      Vector2 offset =
          entity.type().equals(Platform.TYPE) ? entity.box().size().times(0.5) : Vector2.ZERO;
      grips.addAll(along(
          Platform.PATH, entity.get(Platform.PATH), entity.box().middle().minus(offset), offset));
    }
    return grips;
  }

  /** A grip on each point, and one halfway to it from the point before. */
  private static List<Grip> along(Key<?> key, List<Vector2> points, Vector2 first, Vector2 offset) {
    List<Grip> grips = new ArrayList<>();
    for (int index = 0; index < points.size(); index++) {
      int at = index;
      Vector2 halfway = points.get(at).toward(at == 0 ? first : points.get(at - 1), 0.5);
      grips.add(new Grip(
          points.get(at).plus(offset),
          to -> spliced(key, points, at, 1, snapped(to.minus(offset))),
          points.size() > 1 ? spliced(key, points, at, 1) : Map.of(),
          false));
      grips.add(new Grip(
          halfway.plus(offset),
          to -> spliced(key, points, at, 0, snapped(to.minus(offset))),
          Map.of(),
          true));
    }
    if (points.isEmpty()) {
      grips.add(new Grip(
          first.plus(offset),
          to -> spliced(key, points, 0, 0, snapped(to.minus(offset))),
          Map.of(),
          true));
    }
    return grips;
  }

  private static Map<String, String> spliced(
      Key<?> key, List<Vector2> points, int at, int removed, Vector2... added) {
    return Map.of(
        key.name(),
        Literals.points(Stream.of(
                points.subList(0, at), List.of(added), points.subList(at + removed, points.size()))
            .flatMap(List::stream)
            .toList()));
  }
}
