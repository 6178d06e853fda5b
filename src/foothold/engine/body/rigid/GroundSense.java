package foothold.engine.body.rigid;

import foothold.api.Side;
import foothold.engine.body.Contacts;
import foothold.engine.trace.Trace;

/** A way of answering "can I jump?". It hears when the foot sensor begins and ends touching a fixture. */
public interface GroundSense {
  // region normals
  /** Needs no sensor: one of the engine's own contacts pushes upward. */
  GroundSense NORMALS = contacts -> contacts.has(Side.BOTTOM);
  // endregion

  boolean isGrounded(Contacts contacts);

  default void begin(Trace trace) {}

  default void end(Trace trace) {}

  default void tick(Trace trace) {}
}
