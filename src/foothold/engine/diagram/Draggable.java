package foothold.engine.diagram;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.util.List;

/** A point of a diagram. It is two ordinary tunables, so a handle and the sliders always agree. */
record Draggable(Quantity x, Quantity y) {
  /** Dragging moves in steps of this, so that edges can be made to meet exactly. */
  private static final double STEPS_PER_TILE = 20;

  static Draggable of(String key, String label, Vector2 standard, Box limits) {
    return new Draggable(
        Quantity.of(
            key + "_x",
            label + " x",
            Unit.POSITION,
            limits.left(),
            limits.right(),
            standard.x(),
            "How far right its middle is."),
        Quantity.of(
            key + "_y",
            label + " y",
            Unit.POSITION,
            limits.top(),
            limits.bottom(),
            standard.y(),
            "How far down its middle is."));
  }

  Vector2 at(Tuning tuning) {
    return new Vector2(tuning.get(x), tuning.get(y));
  }

  Mark handle(Ink ink, Tuning tuning) {
    return new Mark.Handle(ink, at(tuning), to -> List.of(snapped(x, to.x()), snapped(y, to.y())));
  }

  private static Setting<?> snapped(Quantity quantity, double value) {
    return quantity.set(
        quantity.slider().clamp(Math.rint(value * STEPS_PER_TILE) / STEPS_PER_TILE));
  }
}
