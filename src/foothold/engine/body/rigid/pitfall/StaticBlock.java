package foothold.engine.body.rigid.pitfall;

import foothold.engine.body.rigid.FirmBlock;
import org.jbox2d.dynamics.BodyType;

/** Nothing moves a static body. That takes care of the player, and of the travelator too. */
public final class StaticBlock implements FirmBlock {
  // region static
  @Override
  public BodyType resting() {
    return BodyType.STATIC;
  }
  // endregion
}
