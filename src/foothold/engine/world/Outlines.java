package foothold.engine.world;

import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Traces the boundary of each island of solid tiles. A physics engine that is given these, and not a
 * box for every tile, has no seams to catch on.
 */
public final class Outlines {
  /** The eight directions between grid points, in order, turning left as seen on screen. */
  private static final List<Vector2> COMPASS = List.of(
      new Vector2(1, 0),
      new Vector2(1, -1),
      new Vector2(0, -1),
      new Vector2(-1, -1),
      new Vector2(-1, 0),
      new Vector2(-1, 1),
      new Vector2(0, 1),
      new Vector2(1, 1));

  /** One edge of one tile, walked with the solid on the left. */
  private record Edge(Vector2 from, Vector2 to) {
    Vector2 direction() {
      return to.minus(from);
    }
  }

  private Outlines() {}

  /** Each outline is a closed loop of corners. */
  public static List<List<Vector2>> of(TileMap map) {
    Set<Edge> edges = edges(map);
    Set<Edge> walked = new LinkedHashSet<>();
    List<List<Vector2>> loops = new ArrayList<>();
    for (Edge first : edges) {
      List<Vector2> corners = new ArrayList<>();
      Edge edge = first;
      while (walked.add(edge)) {
        Edge next = follow(edge, edges);
        if (!next.direction().equals(edge.direction())) {
          corners.add(next.from());
        }
        edge = next;
      }
      if (!corners.isEmpty()) {
        loops.add(corners);
      }
    }
    return loops;
  }

  // region edges
  /** Two neighbours walk the edge between them in opposite directions, so it cancels out. */
  private static Set<Edge> edges(TileMap map) {
    Set<Edge> edges = new LinkedHashSet<>();
    for (int row = 0; row < map.height(); row++) {
      for (int column = 0; column < map.width(); column++) {
        List<Vector2> corners =
            map.isSolid(column, row) ? map.shape(column, row).corners() : List.of();
        for (int index = 0; index < corners.size(); index++) {
          Vector2 a = corners.get(index);
          Vector2 b = corners.get((index + 1) % corners.size());
          if (!edges.remove(new Edge(a, b))) {
            edges.add(new Edge(b, a));
          }
        }
      }
    }
    return edges;
  }
  // endregion

  /** Turning toward the solid first keeps tiles that meet only at a corner in separate loops. */
  private static Edge follow(Edge edge, Set<Edge> edges) {
    int heading = COMPASS.indexOf(edge.direction());
    for (int turn = 3; turn >= -3; turn--) {
      Edge next = new Edge(
          edge.to(), edge.to().plus(COMPASS.get(Math.floorMod(heading + turn, COMPASS.size()))));
      if (edges.contains(next)) {
        return next;
      }
    }
    throw new IllegalStateException("an outline stops at " + edge.to());
  }
}
