package foothold.engine.entity.enemy;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.player.Player;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.util.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds the quickest way to the player, over and across platforms, and follows it. */
public final class Pursuit {
  public static final Overlay ROUTE = Overlay.inWorld(
      "route",
      "Route",
      "The places that a seeking walker has looked at, and the way that it chose.");

  private static final SourceRef SEARCH = SourceRef.in(Pursuit.class, "search");

  /** It gives up on a player who is further off than this many places. */
  private static final int MOST_PLACES = 400;

  private static final int PIECES = 12;

  /** A way of arriving somewhere, and how long it takes from the start. */
  private record Arrival(Footholds.Way way, double seconds) {}

  private final Footholds footholds;
  private final double speed;
  private final Map<Vector2, Footholds.Way> reachedBy = new LinkedHashMap<>();
  private List<Vector2> ends = List.of();
  private List<Footholds.Way> route = List.of();
  private @Nullable Vector2 goal;

  Pursuit(Legs legs, double speed) {
    this.footholds = new Footholds(legs.world(), legs.box().size(), Math.max(0.01, speed));
    this.speed = speed;
  }

  // region follow
  Vector2 velocity(Legs legs, Player player, TickContext context) {
    if (player.isGrounded()) {
      goal = footholds.under(player.body().box()).orElse(goal);
    }
    Vector2 here = legs.isGrounded() ? footholds.under(legs.box()).orElse(null) : null;
    if (here != null && goal != null && !ends.equals(List.of(here, goal))) {
      ends = List.of(here, goal);
      route = search(here, goal);
      context
          .trace()
          .aside(
              ROUTE,
              SEARCH,
              "looked at {} places, and found a way of {} moves",
              reachedBy.size(),
              route.size());
    }
    draw(context.trace());
    if (here == null) {
      return Vector2.ZERO;
    }
    // A leap was worked out from the middle of its tile, so it has to start there.
    boolean leaps = !route.isEmpty() && !route.get(0).launch().isZero();
    double gap = (route.isEmpty() || leaps ? here : route.get(0).to()).x()
        - legs.box().feet().x();
    return leaps && Math.abs(gap) < 1e-6
        ? route.get(0).launch()
        : new Vector2(Numbers.clamp(gap / context.dt(), -speed, speed), 0);
  }
  // endregion

  // region search
  /** Dijkstra's algorithm: always go on from the place that was soonest reached. */
  private List<Footholds.Way> search(Vector2 start, Vector2 target) {
    reachedBy.clear();
    Queue<Arrival> waiting = new PriorityQueue<>(Comparator.comparingDouble(Arrival::seconds));
    waiting.add(new Arrival(new Footholds.Way(start, start, Vector2.ZERO, 0), 0));
    while (!waiting.isEmpty() && !reachedBy.containsKey(target) && reachedBy.size() < MOST_PLACES) {
      Arrival next = waiting.remove();
      if (reachedBy.putIfAbsent(next.way().to(), next.way()) == null) {
        footholds
            .from(next.way().to())
            .forEach(way -> waiting.add(new Arrival(way, next.seconds() + way.seconds())));
      }
    }
    List<Footholds.Way> found = new ArrayList<>();
    for (Footholds.Way way = reachedBy.get(target);
        way != null && way.seconds() > 0;
        way = reachedBy.get(way.from())) {
      found.add(0, way);
    }
    return found;
  }
  // endregion

  private void draw(Trace trace) {
    if (trace.isOn()) {
      reachedBy.keySet().forEach(place -> trace.draw(ROUTE, new Mark.Dot(Ink.ACCENT, place)));
      for (Footholds.Way way : route) {
        for (int piece = 0; piece < PIECES; piece++) {
          trace.draw(
              ROUTE,
              new Mark.Line(
                  Ink.BAD,
                  way.at(way.seconds() * piece / PIECES),
                  way.at(way.seconds() * (piece + 1) / PIECES)));
        }
      }
    }
  }
}
