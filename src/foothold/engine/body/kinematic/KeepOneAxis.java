package foothold.engine.body.kinematic;

import foothold.api.Axis;
import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** A floor keeps the sideways part of a step, and a wall the vertical part. The other part follows the surface. */
final class KeepOneAxis implements Slide {
  private static final SourceRef KEEP = SourceRef.in(KeepOneAxis.class, "keep");

  // region keep
  @Override
  public Vector2 along(Vector2 step, Contact contact, Trace trace) {
    Vector2 normal = contact.normal();
    if (contact.side().axis() == Axis.Y) {
      explain(step, normal, trace);
      // Gravity is all in y, so none of it survives to slide the body.
      return new Vector2(step.x(), step.x() * -normal.x() / normal.y());
    }
    Vector2 slid = new Vector2(step.y() * -normal.y() / normal.x(), step.y());
    return slid.length() > step.length() ? slid.times(step.length() / slid.length()) : slid;
  }
  // endregion

  private static void explain(Vector2 step, Vector2 normal, Trace trace) {
    if (step.x() == 0 && normal.isSlanted()) {
      trace.because(KEEP, "the step has no sideways part, so on a floor nothing is left of it");
    }
  }
}
