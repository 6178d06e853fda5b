package foothold.engine.body.rigid.pitfall;

import foothold.engine.body.rigid.FirmBlock;
import org.jbox2d.dynamics.BodyType;

/** The engine moves a dynamic body for whatever touches it, and cannot tell a dash from a stroll. */
public final class DynamicBlock implements FirmBlock {
  // region dynamic
  @Override
  public BodyType resting() {
    return BodyType.DYNAMIC;
  }
  // endregion
}
