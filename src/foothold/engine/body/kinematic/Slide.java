package foothold.engine.body.kinematic;

import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.trace.Trace;

/** Turns a step that runs into a surface into one that runs along it. */
@FunctionalInterface
public interface Slide {
  Vector2 along(Vector2 step, Contact contact, Trace trace);
}
