package game;

import foothold.api.Axis;
import foothold.api.Gravity;
import foothold.api.Move;
import foothold.api.PlayerController;
import foothold.api.Running;
import foothold.api.Side;
import foothold.api.Slowing;
import foothold.api.Vector2;
import foothold.technique.controller.Kinematic;
import foothold.technique.controller.Wishes;
import foothold.technique.oneway.Dropping;
import java.util.OptionalDouble;

/** On each tick the moves say what they want, and then the controller moves the body. */
class Player implements Move.Player {
  final Body body;

  /** Where the feet were a tick ago, for drawing between two ticks. */
  Vector2 feetBefore;

  private final Level level;
  private final Ladder ladder;
  private final Corners corners;
  private final Jump jump = new Jump();
  private final Running running = Techniques.running();
  private final Slowing slowing = Techniques.slowing();
  private final Gravity gravity = Techniques.gravity();
  private final Move ownMove = Techniques.move();
  private final PlayerController controller = new Kinematic(Techniques.integrator());
  private Keys keys = new Keys();
  private Vector2 velocity;
  private int facing;

  /** The y of the platform that is being dropped through. */
  private OptionalDouble droppingThrough = OptionalDouble.empty();

  Player(Level level, Vector2 velocity, int facing) {
    this.level = level;
    this.velocity = velocity;
    this.facing = facing;
    body = new Body(level, Tuning.START);
    ladder = new Ladder(level, this);
    corners = new Corners(level);
    feetBefore = Tuning.START;
  }

  void update(Keys now, double dt) {
    keys = now;
    feetBefore = body.position();
    facing = keys.sideways() == 0 ? facing : keys.sideways();
    body.ignored.clear();
    Requests requests = new Requests();

    jump.observe(this, body.onGround() || ladder.isHeld());
    dropThrough();
    if (!ladder.climb(keys, requests, dt)) {
      run(requests, dt);
      jump.step(this, keys, requests);
      double nudge = corners.nudge(body.box(), Wishes.launch(velocity, requests).times(dt));
      requests.shift = requests.shift.plus(new Vector2(nudge, 0));
      fall(requests, dt);
      ownMove.step(this, requests);
    }

    body.shift(requests.shift);
    velocity = controller.step(velocity, requests, body, dt);
  }

  private void run(Requests requests, double dt) {
    Slowing.Settings braking = new Slowing.Settings(Tuning.BRAKING, Tuning.KEPT, Tuning.STOP_SPEED);
    Running.Rates rates = new Running.Rates(
        Tuning.ACCELERATION,
        slowing.deceleration(Math.abs(velocity.x()), braking, dt),
        Tuning.AIR_ACCELERATION,
        Tuning.AIR_BRAKING,
        Tuning.TURN_BOOST,
        Tuning.OVERSPEED,
        Tuning.KEEP_MOMENTUM);
    double wanted = running.wantedSpeed(keys.sideways(), Tuning.TOP_SPEED);
    Running.Runner runner =
        new Running.Runner(velocity.x(), wanted, keys.sideways() != 0, body.onGround());
    requests.drive(Axis.X, wanted, running.acceleration(runner, rates));
  }

  private void fall(Requests requests, double dt) {
    Gravity.Settings settings = new Gravity.Settings(
        Tuning.GRAVITY,
        jump.gravityFactor(),
        Tuning.FALLING_GRAVITY,
        Tuning.HANG_SPEED,
        Tuning.HANG_GRAVITY,
        Tuning.FASTEST_FALL);
    double vy = Wishes.launch(velocity, requests).y();
    Gravity.Body pulled = new Gravity.Body(vy, body.onGround(), isHeld(Move.Key.JUMP));
    requests.accelerate(new Vector2(0, gravity.pull(pulled, settings, dt)));
  }

  /** Down with a press of jump lets go of a one-way platform. */
  private void dropThrough() {
    boolean asked = Tuning.CAN_DROP && isHeld(Move.Key.DOWN) && wasPressed(Move.Key.JUMP);
    if (asked && body.onGround() && Dropping.canBegin(body.floors(Dropping.LEVEL))) {
      droppingThrough = OptionalDouble.of(body.position().y());
      jump.forgetPress();
    } else if (body.onGround()) {
      droppingThrough = OptionalDouble.empty();
    }
    droppingThrough.ifPresent(top -> body.ignored.addAll(Dropping.ignored(body.box(), top, level)));
    if (body.ignored.isEmpty()) {
      droppingThrough = OptionalDouble.empty();
    }
  }

  @Override
  public boolean isHeld(Move.Key key) {
    return keys.isHeld(key);
  }

  @Override
  public boolean wasPressed(Move.Key key) {
    return keys.wasPressed(key);
  }

  @Override
  public boolean touches(Side side) {
    return body.touches(side);
  }

  @Override
  public Vector2 velocity() {
    return velocity;
  }

  @Override
  public int facing() {
    return facing;
  }
}
