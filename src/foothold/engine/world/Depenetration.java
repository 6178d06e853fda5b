package foothold.engine.world;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.rope.Ray;
import foothold.technique.slope.Separation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds a free spot for a box that has been put somewhere it does not fit. */
public final class Depenetration {
  /** A body that would have to jump further than this is in the wrong place, not just too big. */
  private static final double REACH = 1.5;

  private Depenetration() {}

  /** The shortest move that leaves the box clear of all solids, or null if none is near. */
  public static @Nullable Vector2 shiftToFit(Box box, World world) {
    return shiftToFit(box, world, REACH, spot -> true);
  }

  /** The same for a body that is in play, which must not be put on the far side of a wall from where it is. */
  public static @Nullable Vector2 shiftToFit(Box box, World world, Vector2 from) {
    return shiftToFit(
        box,
        world,
        REACH,
        spot -> Ray.cast(world, from, spot.middle().minus(from)).isEmpty());
  }

  /** The same within any {@code reach}, and only to a spot that is {@code suitable}. */
  public static @Nullable Vector2 shiftToFit(
      Box box, Solids world, double reach, Predicate<Box> suitable) {
    if (Separation.depthOf(box, world) == 0) {
      return Vector2.ZERO;
    }
    List<? extends Solid> near = world.in(box.grown(reach));
    Vector2 best = null;
    for (double x : shifts(box, near, Side.LEFT, reach)) {
      for (double y : shifts(box, near, Side.BOTTOM, reach)) {
        Vector2 shift = new Vector2(x, y);
        boolean shorter = best == null || shift.length() < best.length() - Box.TOUCH;
        if (shorter
            && Separation.depthOf(box.moved(shift), world) == 0
            && suitable.test(box.moved(shift))) {
          best = shift;
        }
      }
    }
    return best;
  }

  /** The best spot always has the box flush with something, so only those shifts are tried. */
  private static Set<Double> shifts(Box box, List<? extends Solid> near, Side first, double reach) {
    Set<Double> shifts = new LinkedHashSet<>(List.of(0.0));
    for (Side side : List.of(first, first.opposite())) {
      for (Solid solid : near) {
        double gap = box.gapTo(solid.shape(), side);
        if (gap < 0 && gap >= -reach) {
          shifts.add(gap * side.sign());
        }
      }
    }
    return shifts;
  }
}
