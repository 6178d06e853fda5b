import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Resolver;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Span;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;

/** A swept resolver. */
public class Solution implements Resolver {
  @Override
  public Result move(Box box, Vector2 step, Solids solids) {
    List<Contact> contacts = new ArrayList<>();
    // Each hit takes one axis out of the step, so this ends after two.
    while (!step.isZero()) {
      double first = 1;
      Solid blocker = null;
      Side blocked = null;
      for (Solid solid : solids.along(box, step)) {
        Span x = overlapTimes(box, step, solid.box(), Axis.X);
        Span y = overlapTimes(box, step, solid.box(), Axis.Y);
        double time = Math.max(x.min(), y.min());
        Axis axis = x.min() > y.min() ? Axis.X : Axis.Y;
        Side side = Side.leading(axis, step.along(axis));
        boolean touches = time >= 0 && time < Math.min(x.max(), y.max());
        // At a seam, one tile's face and the next one's corner tie.
        boolean isFace = Math.abs(x.min() - y.min()) > Box.TOUCH;
        boolean sooner = time < first || (time == first && isFace);
        if (touches && sooner && solid.stops(side)) {
          first = time;
          blocker = solid;
          blocked = side;
        }
      }
      box = box.moved(step.times(first));
      if (blocker == null) {
        break;
      }
      contacts.add(Contact.between(box, blocked, blocker));
      step = step.times(1 - first).with(blocked.axis(), 0);
    }
    return new Result(box, contacts);
  }

  /** The times between which the two boxes overlap on one axis. */
  private static Span overlapTimes(Box box, Vector2 step, Box wall, Axis axis) {
    double speed = step.along(axis);
    if (speed == 0) {
      boolean always = box.shared(wall, axis) > Box.TOUCH;
      double forever = Double.POSITIVE_INFINITY;
      return always ? new Span(-forever, forever) : Span.EMPTY;
    }
    double a = snap(wall.min(axis) - box.max(axis)) / speed;
    double b = snap(wall.max(axis) - box.min(axis)) / speed;
    return new Span(Math.min(a, b), Math.max(a, b));
  }

  private static double snap(double distance) {
    return Math.abs(distance) <= Box.TOUCH ? 0 : distance;
  }
}
