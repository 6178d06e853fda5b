package foothold.engine.loop;

import java.util.Collections;
import java.util.List;

/** Decides which steps one frame takes. */
@FunctionalInterface
public interface Stepping {
  // region fixed
  /** As many whole steps as have come due: none, one or several. */
  Stepping FIXED = (frame, step, clock) -> Collections.nCopies(clock.stepsDue(frame, step), step);
  // endregion

  /** The length of each step to take, in seconds. */
  List<Double> steps(double frame, double step, Accumulator clock);
}
