package foothold.technique.wiring;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.Vector2;
import foothold.technique.slope.Separation;
import java.util.List;

/** The shape of a pressure plate that fills box, and stands lip high. */
public record PlateShape(Box box, double lip) {
  // region sides
  /**
   * The shape that a pressure plate collides with: box, with its top corners
   * sloped off down to a depth of lip, such as 0.2. A square edge is a wall,
   * however low, but a slope can be walked up. It also reaches lip below box,
   * into the floor.
   */
  public Polygon outline() {
    // About 20 degrees, unless the plate is too narrow for that.
    double run = Math.min(lip * 2.75, 0.45 * box.width());
    return Polygon.of(List.of(
        new Vector2(box.left() + run, box.top()),
        new Vector2(box.right() - run, box.top()),
        new Vector2(box.right(), box.top() + lip), // y grows downward
        new Vector2(box.right(), box.bottom() + lip),
        new Vector2(box.left(), box.bottom() + lip),
        new Vector2(box.left(), box.top() + lip)));
  }
  // endregion

  // region feels
  public static final double FEEL = 0.03;

  /**
   * Whether a body is standing on a pressure plate. box is the plate, such as 2
   * wide and 0.2 high. outline() is box with its top corners sloped off, down
   * to a depth of lip, which is usually its height. All three are as when the
   * plate is raised, even if it has sunk. Otherwise it could sink from under a
   * toe, rise again, and go on like that for ever.
   */
  public boolean feels(Box body) {
    double y = body.bottom();
    Box soles = new Box(body.left(), y - FEEL, body.right(), y + FEEL);
    return y <= box.top() + lip + FEEL // not underneath it
        && soles.shared(box, Axis.X) > FEEL
        && Separation.depthOf(soles, outline()) > 0; // they overlap
  }
  // endregion
}
