package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The corners of something in a map. One that is not {@code closed} is a line, or with one corner a point. */
record Outline(List<Vector2> corners, boolean closed) {
  private static final int CORNERS_OF_A_CURVE = 16;

  static Outline of(Box box) {
    return new Outline(box.corners(), true);
  }

  /** An object's shape, about its own origin and before it is turned. */
  static Outline of(Element object) {
    for (Element shape : object.children) {
      if (shape.name.equals("polygon") || shape.name.equals("polyline")) {
        return listed(shape);
      }
    }
    Vector2 size = object.pair("width", "height", Vector2.ZERO);
    if (size.isZero()) {
      return new Outline(List.of(Vector2.ZERO), false);
    } else if (is(object, "ellipse") || is(object, "capsule")) {
      double radius = Math.min(size.x(), size.y()) / 2;
      return rounded(size, is(object, "capsule") ? new Vector2(radius, radius) : size.times(0.5));
    }
    return of(Box.at(Vector2.ZERO, size));
  }

  private static boolean is(Element object, String shape) {
    return object.first(shape).isPresent() || object.text(shape).equals("true");
  }

  private static Outline listed(Element shape) {
    List<Vector2> corners = new ArrayList<>();
    for (String point : shape.text("points").strip().split("\\s+", -1)) {
      String[] parts = (point + ",").split(",", 3);
      corners.add(new Vector2(shape.number(parts[0], "point"), shape.number(parts[1], "point")));
    }
    // A line that ends within a pixel or two of its start was meant as a shape.
    boolean loops = corners.size() > 3
        && corners.get(0).minus(corners.get(corners.size() - 1)).length() < 3;
    return new Outline(
        loops ? corners.subList(0, corners.size() - 1) : corners,
        loops || (shape.name.equals("polygon") && corners.size() > 2));
  }

  private static Outline rounded(Vector2 size, Vector2 radius) {
    return new Outline(
        IntStream.range(0, CORNERS_OF_A_CURVE)
            .mapToObj(index -> {
              Vector2 out =
                  new Vector2(1, 0).turned(2 * StrictMath.PI * (index + 0.5) / CORNERS_OF_A_CURVE);
              return new Vector2(
                      out.x() > 0 ? size.x() - radius.x() : radius.x(),
                      out.y() > 0 ? size.y() - radius.y() : radius.y())
                  .plus(scaled(out, radius));
            })
            .toList(),
        true);
  }

  static Vector2 scaled(Vector2 point, Vector2 by) {
    return new Vector2(point.x() * by.x(), point.y() * by.y());
  }

  Outline map(UnaryOperator<Vector2> change) {
    return new Outline(corners.stream().map(change).toList(), closed);
  }

  /** Turns it about its origin, and takes that to where the object is. */
  Outline placedAs(Element object) {
    double turn = StrictMath.toRadians(object.number("rotation", 0));
    Vector2 origin = object.pair("x", "y", Vector2.ZERO);
    return map(corner -> origin.plus(corner.turned(turn)));
  }

  boolean isPoint() {
    return corners.size() == 1;
  }

  /** Whether it is an upright rectangle, give or take the rounding of a quarter turn. */
  boolean isBox() {
    return closed
        && corners.size() == 4
        && bounds().corners().stream()
            .allMatch(
                corner -> corners.stream().anyMatch(own -> own.minus(corner).length() < 1e-6));
  }

  Box bounds() {
    return Box.holding(corners);
  }
}
