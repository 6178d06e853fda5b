package foothold.engine.body.rigid.pitfall;

import foothold.engine.body.rigid.FirmBlock;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;

/** A kinematic body goes at the velocity that it is given, and feels nothing: not even gravity. */
public final class KinematicBlock implements FirmBlock {
  // region kinematic
  @Override
  public BodyType resting() {
    return BodyType.KINEMATIC;
  }

  @Override
  public void rest(Body block, double belt) {
    block.setLinearVelocity(new Vec2((float) belt, 0));
  }
  // endregion
}
