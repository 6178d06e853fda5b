package foothold.engine.move.platform;

import foothold.api.Vector2;
import foothold.engine.trace.Trace;

/** How much of a platform's velocity its rider is given. */
@FunctionalInterface
public interface RideRule {
  RideRule ALL_OF_IT = (platform, trace) -> platform;

  Vector2 carry(Vector2 platform, Trace trace);
}
