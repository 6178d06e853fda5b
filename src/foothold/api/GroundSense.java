package foothold.api;

import java.util.List;

/** Answers "can I jump?" for a body on a physics engine. */
public interface GroundSense {
  /** The sensor under the feet has begun to touch a shape. */
  default void begin() {}

  /** The sensor has stopped touching one. */
  default void end() {}

  /** Called after each step of the engine. */
  default void tick() {}

  /** {@code contacts} are the engine's own, on the body itself. */
  boolean isGrounded(List<Contact> contacts);
}
