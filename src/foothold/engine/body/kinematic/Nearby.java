package foothold.engine.body.kinematic;

import foothold.api.Box;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.engine.world.Collider;
import java.util.List;

/** {@link Solids} that are known to be the engine's own colliders. */
@FunctionalInterface
interface Nearby extends Solids {
  @Override
  List<Collider> along(Box box, Vector2 step);
}
