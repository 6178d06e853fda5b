import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Resolver;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;

/** Collision, one axis at a time. */
public class Solution implements Resolver {
  @Override
  public Result move(Box box, Vector2 step, Solids solids) {
    List<Contact> contacts = new ArrayList<>();
    for (Axis axis : Axis.values()) {
      double distance = step.along(axis);
      if (distance == 0) {
        continue;
      }
      // Only the side that goes first can hit anything.
      Side side = Side.leading(axis, distance);
      List<? extends Solid> near = solids.along(box, axis.times(distance));
      box = box.moved(axis.times(distance));
      for (Solid solid : near) {
        if (solid.stops(side) && box.overlaps(solid.box())) {
          double back = solid.box().edge(side.opposite()) - box.edge(side);
          box = box.moved(axis.times(back));
          contacts.add(Contact.between(box, side, solid));
        }
      }
    }
    return new Result(box, contacts);
  }
}
