package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.geometry.Box;
import foothold.engine.world.Collider;
import java.util.List;

/** What a step might run into. */
@FunctionalInterface
public interface Solids {
  List<Collider> along(Box box, Vector2 step);
}
