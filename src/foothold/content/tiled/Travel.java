package foothold.content.tiled;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where a moving platform goes, in cells.
 *
 * @param body where it starts
 * @param stops each further place that it goes to, measured from there
 * @param isInvented whether the map has only the route, so that the platform's size is a guess
 */
record Travel(Box body, List<Vector2> stops, boolean isInvented) {
  private static final Vector2 INVENTED_SIZE = new Vector2(2, 0.5);

  /** A platform of our own, for a route that the map gives none. */
  static Travel inventedFor(Outline route) {
    Travel travel = along(route, inventedBody(route));
    return new Travel(travel.body, travel.stops, true);
  }

  private static Box inventedBody(Outline route) {
    Box area = route.bounds();
    if (!route.isBox()) {
      return Box.around(route.corners().get(0), INVENTED_SIZE);
    } else if (area.width() > area.height()) {
      // It needs room to travel in.
      return Box.at(
          area.topLeft(),
          INVENTED_SIZE.with(Axis.X, Math.min(INVENTED_SIZE.x(), area.width() / 2)));
    }
    return Box.at(
        new Vector2(area.middle().x() - INVENTED_SIZE.x() / 2, area.top()), INVENTED_SIZE);
  }

  static Travel along(Outline route, Box body) {
    if (route.isPoint()) {
      return new Travel(body, List.of(route.corners().get(0).minus(body.middle())), false);
    }
    return route.isBox() ? within(route.bounds(), body) : following(route, body);
  }

  /** From the nearer end of the box's longer side to the other end. */
  private static Travel within(Box area, Box body) {
    Axis axis = area.width() > area.height() ? Axis.X : Axis.Y;
    double back = area.min(axis) - body.min(axis);
    double on = area.max(axis) - body.max(axis);
    boolean backIsNearer = Math.abs(back) <= Math.abs(on);
    return new Travel(
        body.moved(Vector2.ZERO.with(axis, backIsNearer ? back : on)),
        List.of(Vector2.ZERO.with(axis, backIsNearer ? on - back : back - on)),
        false);
  }

  /** A body that was drawn on an end of the line stays as it was drawn. Any other is put on the first. */
  private static Travel following(Outline line, Box body) {
    List<Vector2> corners = new ArrayList<>(line.corners());
    Box reach = body.grown(0.5);
    if (line.closed()) {
      corners.add(corners.get(0));
    } else if (!reach.contains(corners.get(0)) && reach.contains(corners.get(corners.size() - 1))) {
      Collections.reverse(corners);
    }
    Vector2 first = corners.get(0);
    return new Travel(
        reach.contains(first) ? body : Box.around(first, body.size()),
        corners.stream().skip(1).map(corner -> corner.minus(first)).toList(),
        false);
  }
}
