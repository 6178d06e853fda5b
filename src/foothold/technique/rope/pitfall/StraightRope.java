package foothold.technique.rope.pitfall;

import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.api.Wrapping;
import java.util.List;

/** The rope is only a distance from the hook, so nothing gets in its way. */
public class StraightRope implements Wrapping {
  // region straight
  /** bends lists the points that the rope is held at, from the hook on. */
  @Override
  public void follow(List<Bend> bends, Vector2 from, Vector2 to, Solids level) {
    bends.subList(1, bends.size()).clear(); // only ever the hook
  }
  // endregion
}
