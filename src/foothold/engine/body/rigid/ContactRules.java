package foothold.engine.body.rigid;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.PreSolveRule;
import foothold.api.Shape;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.rigid.ContactFriction;
import foothold.technique.rigid.FeetWereOutside;
import java.util.Set;
import java.util.function.Supplier;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/** JBox2D asks about each contact before acting on it. This decides which count, and their grip. */
final class ContactRules implements ContactListener {
  /** A body that leaves a surface faster than this is passing through it, not resting on it. */
  private static final double LEAVING = 0.5;

  /** The pitfalls are the player's, so loose blocks always use the right rule. */
  private static final PreSolveRule BLOCKS_RULE = new FeetWereOutside();

  private final Body player;
  private final Supplier<Box> playerBox;
  private final World level;
  private final Scenery scenery;
  private final Sensors sensors;
  private Tuning tuning = Tuning.STANDARD;
  private Set<Integer> ignored = Set.of();
  private boolean present = true;
  private double footFriction;
  private double beltSpeed;
  private @Nullable Box boxBeforeStep;

  ContactRules(
      Body player, Supplier<Box> playerBox, World level, Scenery scenery, Sensors sensors) {
    this.player = player;
    this.playerBox = playerBox;
    this.level = level;
    this.scenery = scenery;
    this.sensors = sensors;
  }

  // region pre-solve
  @Override
  public void preSolve(Contact contact, Manifold previous) {
    Body mover = moverOf(contact);
    RigidContact touch = RigidContact.of(contact, mover, tuning);
    Collider other = scenery.colliderOf(touch);
    if (mover.equals(player)) {
      contact.setEnabled(present && blocksPlayer(touch, other));
      grip(contact, touch.side(), footFriction, beltSpeed);
    } else {
      contact.setEnabled(blocks(touch, other, mover, scenery.boxOf(mover), BLOCKS_RULE));
      grip(
          contact,
          touch.side(),
          tuning.get(Blocks.FRICTION),
          other == null ? 0 : level.materialOf(other).beltSpeed(tuning));
    }
  }
  // endregion

  private Body moverOf(Contact contact) {
    Body a = contact.getFixtureA().getBody();
    Body b = contact.getFixtureB().getBody();
    return b.equals(player) || a.getType() != BodyType.DYNAMIC ? b : a;
  }

  private boolean blocksPlayer(RigidContact touch, @Nullable Collider other) {
    return (other == null || !ignored.contains(other.id()))
        && blocks(
            touch,
            other,
            player,
            boxBeforeStep == null ? playerBox.get() : boxBeforeStep,
            sensors.oneWay());
  }

  // region one-way
  private boolean blocks(
      RigidContact touch, @Nullable Collider other, Body mover, Box before, PreSolveRule rule) {
    if (isJoin(touch, mover)
        || (other != null
            && other.shape() instanceof Polygon piece
            && piece.isSeam(touch.normal())
            && touch.normal().isSlanted())) {
      return false;
    }
    if (other == null || other.isFullySolid()) {
      return true;
    }
    Shape was = boxBeforeStep == null ? other.shape() : other.shapeBeforeMoving();
    Vector2 approach = JBox2D.fromEngine(mover
        .getLinearVelocity()
        .sub(touch
            .other()
            .getBody()
            .getLinearVelocityFromWorldPoint(JBox2D.toEngine(touch.middle()))));
    return rule.blocks(other, touch.side(), before.gapTo(was, touch.side()))
        && approach.dot(touch.normal()) < LEAVING
        && other.openings().refuses(approach.minus(touch.normal().times(LEAVING)));
  }
  // endregion

  /** Where two fixtures are level, a corner can catch on the second. Near a slope, a corner really does stand. */
  private boolean isJoin(RigidContact touch, Body mover) {
    Box box = mover.equals(player) ? playerBox.get() : scenery.boxOf(mover);
    return touch.onlyGrazes(box)
        && !scenery.isBareTile(touch.other())
        && (touch.side().axis() == Axis.X
            || level.near(Box.at(touch.middle(), Vector2.ZERO).grown(0.1)).stream()
                .noneMatch(Collider::mayBeSloped));
  }

  // region grip
  /**
   * Sets the friction of one contact. Call it from JBox2D's preSolve callback.
   * Of the two bodies, the mover is the player, or failing that a loose block.
   * side is the mover's side that touches: BOTTOM if it stands on the other.
   * (The contact's normal tells you: it points from fixture A to fixture B.)
   * underfoot is the friction between the mover and a floor, such as 0.3.
   * belt is the speed of the travelator under the mover, or 0.
   */
  private void grip(Contact contact, Side side, double underfoot, double belt) {
    boolean isPlayer = moverOf(contact).equals(player);
    // Floors grip, and walls do not, or the player would stick to them.
    double friction = ContactFriction.of(side, underfoot); // BOTTOM, or else 0
    if (isPlayer) {
      // This setting is 0, except in the lesson on sticking to walls.
      friction = Math.max(friction, tuning.get(RigidVariants.FRICTION));
    } else if (side == Side.TOP) {
      friction = underfoot; // this block is the floor of the one above it
    }
    contact.setFriction((float) friction);
    // The engine can pretend that a surface is moving. With y downward,
    // the sign of that speed is reversed.
    contact.setTangentSpeed(side == Side.BOTTOM ? (float) -belt : 0);
  }
  // endregion

  @Override
  public void beginContact(Contact contact) {
    sensors.hear(contact, true);
  }

  @Override
  public void endContact(Contact contact) {
    sensors.hear(contact, false);
  }

  @Override
  public void postSolve(Contact contact, ContactImpulse impulse) {}

  void tune(Tuning newTuning) {
    tuning = newTuning;
  }

  void ignore(Set<Integer> colliders) {
    ignored = colliders;
  }

  boolean isSolidToPlayer(Collider solid) {
    return present && !ignored.contains(solid.id());
  }

  void setPresent(boolean isPresent) {
    present = isPresent;
  }

  void setFloor(double friction, double belt) {
    footFriction = friction;
    beltSpeed = belt;
  }

  /** Set during a step, when the engine is catching up with the colliders; null between steps. */
  void setBoxBeforeStep(@Nullable Box box) {
    boxBeforeStep = box;
  }
}
