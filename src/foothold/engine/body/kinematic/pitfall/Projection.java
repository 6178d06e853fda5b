package foothold.engine.body.kinematic.pitfall;

import foothold.api.Vector2;
import foothold.engine.body.Contact;
import foothold.engine.body.kinematic.Slide;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;

/** The slide in every textbook: take away the part of the step that goes into the surface. */
public final class Projection implements Slide {
  private static final SourceRef PROJECT = SourceRef.in(Projection.class, "project");

  // region project
  @Override
  public Vector2 along(Vector2 step, Contact contact, Trace trace) {
    Vector2 normal = contact.normal();
    Vector2 slid = step.minus(normal.times(step.dot(normal)));
    explain(step, slid, trace);
    return slid;
  }
  // endregion

  private static void explain(Vector2 step, Vector2 slid, Trace trace) {
    if (step.x() == 0 && slid.x() != 0) {
      trace.because(
          PROJECT, "gravity's step of {} down becomes {} along the slope", step.y(), slid.length());
    }
  }
}
