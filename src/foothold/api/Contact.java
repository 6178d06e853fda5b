package foothold.api;

/**
 * A place where one side of the body is blocked.
 *
 * @param normal the direction in which the surface pushes the body
 */
public record Contact(Side side, Vector2 normal, Vector2 point, Solid solid) {
  /** How far from the body a polygon is looked at, to find the stretch that touches. */
  private static final double CLOSE = 0.002;

  /** A contact with an upright or level face. */
  public static Contact between(Box box, Side side, Solid solid) {
    return between(box, side, side.opposite().outward(), solid);
  }

  /** A slope touches a corner of the box. Anything else touches a stretch, and this is its middle. */
  public static Contact between(Box box, Side side, Vector2 normal, Solid solid) {
    if (normal.isSlanted()) {
      Vector2 corner = new Vector2(
          normal.x() > 0 ? box.left() : box.right(), normal.y() > 0 ? box.top() : box.bottom());
      return new Contact(side, normal, corner, solid);
    }
    Axis across = side.axis().other();
    double edge = box.edge(side);
    Span touched = solid.shape().slice(across, edge - CLOSE, edge + CLOSE);
    if (touched.isEmpty()) {
      touched = new Span(box.min(across), box.max(across));
    }
    double middle =
        (Math.max(box.min(across), touched.min()) + Math.min(box.max(across), touched.max())) / 2;
    return new Contact(
        side,
        normal,
        across == Axis.X ? new Vector2(middle, edge) : new Vector2(edge, middle),
        solid);
  }
}
