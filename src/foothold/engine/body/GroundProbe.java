package foothold.engine.body;

import foothold.api.Axis;
import foothold.api.Side;
import foothold.api.Span;
import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Lists;
import foothold.engine.geometry.Polygon;
import foothold.engine.geometry.Separation;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Looks for the ground under a box, and counts the questions that takes. */
public final class GroundProbe {
  public static final double DRAWN_REACH = 0.5;

  private static final Comparator<Ground> BY_HEIGHT = Comparator.comparingDouble(Ground::height);

  private final Footing footing;
  private Trace trace = Trace.OFF;
  private int questions;

  public GroundProbe(Footing footing) {
    this.footing = footing;
  }

  // region highest
  /** y grows downward, so the highest point has the least y. */
  public Optional<Ground> highestPoint(Collider solid, double left, double right) {
    questions++;
    Span inBand = solid.shape().slice(Axis.Y, left, right);
    if (inBand == null) {
      return Optional.empty();
    }
    Box resting = new Box(left, inBand.min() - 1, right, inBand.min());
    Vector2 normal = solid.mayBeSloped()
        ? Separation.widest(resting, solid.shape()).normal()
        : Side.TOP.outward();
    boolean isSeam = solid.shape() instanceof Polygon piece && piece.isSeam(normal);
    return Optional.of(new Ground(inBand.min(), normal, solid)).filter(ground -> !isSeam);
  }
  // endregion

  /** The highest ground no more than {@code reach} under the feet, and any that is level with it. */
  public List<Ground> under(Box box, double reach, List<Collider> near, Trace drawOn) {
    trace = drawOn;
    List<Collider> floors = Lists.only(
        near, solid -> box.shared(solid.box(), Axis.X) > Box.TOUCH && solid.stops(Side.BOTTOM));
    List<Ground> found = Lists.only(
        footing.grounds(box, floors, this),
        ground -> ground.height() <= box.bottom() + reach
            && ground.height() >= box.bottom() - lift(ground, box));
    return found.size() < 2 ? found : highest(found);
  }

  private static List<Ground> highest(List<Ground> grounds) {
    double least = Collections.min(grounds, BY_HEIGHT).height();
    return Lists.only(grounds, ground -> ground.height() <= least + Box.TOUCH);
  }

  /** A body that tests only points can sink a corner into a slope, and still be standing on it. */
  private static double lift(Ground ground, Box box) {
    return ground.solid().mayBeSloped() && ground.solid().isFullySolid()
        ? box.height() / 2
        : Box.TOUCH;
  }

  public Trace trace() {
    return trace;
  }

  public int questions() {
    return questions;
  }
}
