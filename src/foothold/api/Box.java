package foothold.api;

import java.util.List;

/** An upright rectangle: what other books call an axis-aligned bounding box, or AABB. */
public record Box(double left, double top, double right, double bottom) implements Shape {
  /** Gaps and overlaps smaller than this are rounding error, and count as just touching. */
  public static final double TOUCH = 1e-9;

  private static final List<Vector2> NORMALS =
      List.of(new Vector2(0, -1), new Vector2(1, 0), new Vector2(0, 1), new Vector2(-1, 0));

  /** The smallest box that holds some points. */
  public static Box holding(List<Vector2> points) {
    Box box = at(points.get(0), Vector2.ZERO);
    for (Vector2 point : points) {
      box = new Box(
          Math.min(box.left, point.x()),
          Math.min(box.top, point.y()),
          Math.max(box.right, point.x()),
          Math.max(box.bottom, point.y()));
    }
    return box;
  }

  public static Box at(Vector2 topLeft, Vector2 size) {
    return new Box(topLeft.x(), topLeft.y(), topLeft.x() + size.x(), topLeft.y() + size.y());
  }

  public static Box around(Vector2 middle, Vector2 size) {
    return at(middle.minus(size.times(0.5)), size);
  }

  public static Box standingOn(Vector2 feet, Vector2 size) {
    double half = size.x() / 2;
    return new Box(feet.x() - half, feet.y() - size.y(), feet.x() + half, feet.y());
  }

  // region overlap
  /**
   * The length that two boxes share on one axis. A gap is negative.
   * min(X) and max(X) are a box's left and right edges, and min(Y)
   * and max(Y) its top and bottom.
   */
  public double shared(Box other, Axis axis) {
    double start = Math.max(min(axis), other.min(axis));
    double end = Math.min(max(axis), other.max(axis));
    return end - start;
  }

  /** TOUCH is 1e-9, so that boxes which only touch do not overlap. */
  public boolean overlaps(Box other) {
    boolean onX = shared(other, Axis.X) > TOUCH;
    return onX && shared(other, Axis.Y) > TOUCH;
  }
  // endregion

  /**
   * The distance from one of this box's sides to the face of {@code other} that looks at it. A polygon
   * is measured where it is in line with the box, if any of it is.
   */
  public double gapTo(Shape other, Side side) {
    Axis across = side.axis().other();
    Span inLine = other.slice(side.axis(), min(across), max(across));
    double face =
        inLine.isEmpty() ? other.bounds().edge(side.opposite()) : inLine.edge(side.opposite());
    return (face - edge(side)) * side.sign();
  }

  /** The part that two overlapping boxes have in common. */
  public Box intersection(Box other) {
    return new Box(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  /** The smallest box that holds both. */
  public Box joined(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  public boolean contains(Vector2 point) {
    return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
  }

  public double min(Axis axis) {
    return axis == Axis.X ? left : top;
  }

  public double max(Axis axis) {
    return axis == Axis.X ? right : bottom;
  }

  public double edge(Side side) {
    return side.sign() > 0 ? max(side.axis()) : min(side.axis());
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public Vector2 size() {
    return new Vector2(width(), height());
  }

  public Vector2 topLeft() {
    return new Vector2(left, top);
  }

  public Vector2 middle() {
    return new Vector2((left + right) / 2, (top + bottom) / 2);
  }

  public Vector2 feet() {
    return new Vector2((left + right) / 2, bottom);
  }

  @Override
  public Box bounds() {
    return this;
  }

  @Override
  public List<Vector2> corners() {
    return List.of(
        topLeft(), new Vector2(right, top), new Vector2(right, bottom), new Vector2(left, bottom));
  }

  @Override
  public List<Vector2> normals() {
    return NORMALS;
  }

  @Override
  public Span slice(Axis axis, double from, double to) {
    return max(axis.other()) < from || min(axis.other()) > to
        ? Span.EMPTY
        : new Span(min(axis), max(axis));
  }

  @Override
  public Box moved(Vector2 by) {
    return new Box(left + by.x(), top + by.y(), right + by.x(), bottom + by.y());
  }

  public Box grown(double margin) {
    return new Box(left - margin, top - margin, right + margin, bottom + margin);
  }

  /** The smallest box that holds this one before and after a step. */
  public Box stretched(Vector2 step) {
    return new Box(
        left + Math.min(0, step.x()),
        top + Math.min(0, step.y()),
        right + Math.max(0, step.x()),
        bottom + Math.max(0, step.y()));
  }
}
