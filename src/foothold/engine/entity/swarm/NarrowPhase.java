package foothold.engine.entity.swarm;

import foothold.api.Span;
import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.geometry.Lists;
import foothold.engine.geometry.Shape;
import foothold.engine.tuning.Choice;
import java.util.ArrayList;
import java.util.List;

/** Says whether two boxes really overlap, in one of three ways, and counts the axes that it tries. */
final class NarrowPhase {
  /** One of the ways. */
  interface Test {
    boolean overlaps(NarrowPhase phase, Box one, Box other);
  }

  static final Choice<Test> CHOICE = new Choice<>(
      "swarm.test",
      "Pair test",
      "How two bees are found to overlap. All three ways give the same answer.",
      List.of(
          new Choice.Option<>(
              "boxes", "Compare the edges", (phase, one, other) -> one.overlaps(other)),
          new Choice.Option<>("every_axis", "Every axis", NarrowPhase::onEveryAxis),
          new Choice.Option<>("distinct_axes", "No duplicate axes", NarrowPhase::onDistinctAxes)));

  private int axesTried;

  // region every
  /** Opposite edges give the same shadows, so some of this is done twice. */
  private boolean onEveryAxis(Shape one, Shape other) {
    return meetOn(one.normals(), one, other) && meetOn(other.normals(), one, other);
  }
  // endregion

  // region distinct
  private boolean onDistinctAxes(Shape one, Shape other) {
    List<Vector2> distinct = new ArrayList<>();
    for (Vector2 axis : Lists.joined(one.normals(), other.normals())) {
      if (!Lists.any(distinct, kept -> Math.abs(kept.dot(axis)) > 1 - Box.TOUCH)) {
        distinct.add(axis);
      }
    }
    return meetOn(distinct, one, other);
  }
  // endregion

  // region shadows
  /** The first gap ends it. Most pairs are apart, so most never get far down the list. */
  private boolean meetOn(List<Vector2> axes, Shape one, Shape other) {
    for (Vector2 axis : axes) {
      axesTried++;
      Span first = one.shadow(axis);
      Span second = other.shadow(axis);
      if (Math.min(first.max(), second.max()) - Math.max(first.min(), second.min()) <= Box.TOUCH) {
        return false;
      }
    }
    return true;
  }
  // endregion

  int axesTried() {
    return axesTried;
  }
}
