package foothold.engine.move.grapple.pitfall;

import foothold.api.Vector2;
import foothold.engine.move.grapple.Wrapping;
import foothold.engine.world.World;
import java.util.List;

/** The rope is a distance from the hook. A distance has no shape, so nothing can get in its way. */
public final class StraightRope implements Wrapping {
  // region straight
  @Override
  public void follow(List<Bend> bends, Vector2 from, Vector2 to, World world) {
    bends.subList(1, bends.size()).clear();
  }
  // endregion
}
