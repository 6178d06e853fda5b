package foothold.engine.body.rigid;

import foothold.api.Box;
import foothold.api.Vector2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jspecify.annotations.Nullable;

/** A rope joint from a fixed point to the player's middle. It lasts for one step, as both may change. */
final class Tether {
  /** The joint fails if its two ends meet, and there it is slack anyway. */
  private static final double TOO_CLOSE = 0.05;

  private final org.jbox2d.dynamics.World engine;
  private final Body player;
  private @Nullable Body origin;
  private @Nullable Joint joint;

  Tether(org.jbox2d.dynamics.World engine, Body player) {
    this.engine = engine;
    this.player = player;
  }

  // region joint
  void tie(Vector2 anchor, double length, Box body) {
    if (origin == null) {
      origin = engine.createBody(new BodyDef());
    }
    RopeJointDef rope = new RopeJointDef();
    rope.bodyA = origin;
    rope.localAnchorA.set(JBox2D.toEngine(anchor));
    rope.bodyB = player;
    rope.localAnchorB.set(JBox2D.toEngine(body.middle().minus(body.feet())));
    rope.maxLength = (float) length;
    if (anchor.minus(body.middle()).length() > TOO_CLOSE) {
      joint = engine.createJoint(rope);
    }
  }
  // endregion

  void untie() {
    if (joint != null) {
      engine.destroyJoint(joint);
      joint = null;
    }
  }
}
