package foothold.content.tiled;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.content.editing.Literals;
import foothold.technique.editing.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Builds harm out of spikes. Those hurt only on an overlap, so a solid that hurts wears them on its outside. */
final class Hazards {
  /** In cells. */
  private static final double COAT = 0.25;

  private record Solid(Box box, boolean kills) {}

  private final Entities entities;
  private final List<Solid> solids = new ArrayList<>();

  Hazards(Entities entities) {
    this.entities = entities;
  }

  void addSpikes(Box box, Side tips, boolean kills) {
    entities.add(
        "spikes",
        box,
        (tips == Side.TOP ? "" : "direction = " + Literals.pair(tips.outward()) + "\n")
            + (kills ? "damage = 100\n" : ""));
  }

  /** Its spikes wait until all the rock is in place, and shows which sides are open. */
  void addSolid(Box box, boolean kills) {
    int last = solids.size() - 1;
    if (last >= 0
        && solids.get(last).kills() == kills
        && Entities.continuesRow(solids.get(last).box(), box)) {
      solids.set(last, new Solid(solids.get(last).box().joined(box), kills));
    } else {
      solids.add(new Solid(box, kills));
    }
  }

  void coatSolids(Predicate<Cell> isOpen) {
    for (Side side : List.of(Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT)) {
      solids.forEach(solid -> coat(solid, side, isOpen));
    }
  }

  /** A cell at a time, as rock may cover only a part of the side. */
  private void coat(Solid solid, Side side, Predicate<Cell> isOpen) {
    Axis along = side.axis().other();
    Vector2 face = Vector2.ZERO.with(side.axis(), solid.box().edge(side));
    double end = solid.box().max(along);
    for (double from = solid.box().min(along); from < end; from = Math.floor(from) + 1) {
      Box strip = Box.holding(List.of(
          face.with(along, from),
          face.with(along, Math.min(end, Math.floor(from) + 1))
              .plus(side.outward().times(COAT))));
      if (strip.size().along(along) >= LevelBuilder.THINNEST
          && isOpen.test(Cell.at(strip.middle()))) {
        addSpikes(strip, side, solid.kills());
      }
    }
  }
}
