package foothold.engine.loop.pitfall;

import foothold.engine.loop.Accumulator;
import foothold.engine.loop.Stepping;
import java.util.List;

/** Moves everything by however long the frame took. */
public final class OneStepPerFrame implements Stepping {
  // region variable
  @Override
  public List<Double> steps(double frame, double step, Accumulator clock) {
    return List.of(frame);
  }
  // endregion
}
