package foothold.player;

import foothold.animation.Clip;
import foothold.animation.ClipCache;
import foothold.body.Body;
import foothold.body.Contacts;
import foothold.body.Step;
import foothold.controller.Controller;
import foothold.controller.ControllerKind;
import foothold.controller.Intent;
import foothold.geometry.Box;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.input.Button;
import foothold.input.Controls;
import foothold.move.Fall;
import foothold.move.Mode;
import foothold.move.Moment;
import foothold.move.State;
import foothold.move.grapple.Grapple;
import foothold.save.Ledger;
import foothold.trace.Trace;
import foothold.tuning.Range;
import foothold.tuning.Tuning;
import foothold.tuning.Unit;
import foothold.world.Room;
import foothold.world.World;
import java.util.Set;

/** Joins the moves to a controller: each tick, the first say what they want and the second does it. */
public final class Player {
  /** Covers the gap that a body on the engine keeps, and how far it can sink in. */
  private static final double NEARLY = 0.06;

  private final World world;
  private final Controller controller;
  private final Body body;
  private final Progress progress;
  private final Purse purse = new Purse();
  private final Stature stature;
  private final Flight flight = new Flight();
  private final Life life = new Life();
  private final ClipCache clips = new ClipCache();
  private Moves moves = new Moves();
  private FallDamage fall = new FallDamage();
  private Acting acting;
  private Tuning tuning;
  private Vec moved = Vec.ZERO;
  private int facing = 1;
  private int jumps;

  public Player(World world, ControllerKind kind, Vec start, Vec startVelocity, Tuning tuning) {
    this.world = world;
    this.controller = kind.factory().apply(world);
    this.body = controller.body();
    this.progress = new Progress(start);
    this.stature = new Stature(body, world);
    this.tuning = tuning;
    this.acting = new Acting(clips, tuning);
    body.tune(tuning);
    spawn(start, startVelocity, Body.sizeUnder(tuning), Trace.OFF);
  }

  // region tick
  public void step(Controls controls, Step step) {
    tuning = step.tuning();
    progress.tick(step.dt());
    body.tune(tuning);
    body.moveBlocks(step.get(Fall.GRAVITY), life.isAlive(), step);
    if (!life.isAlive()) {
      moves.interrupt();
      waitToRespawn(step);
      return;
    }
    stature.follow(acting.animator().keyframe(), tuning);
    if (controls.sideways() != 0 && state() != State.DASH && state() != State.MANTLE) {
      facing = controls.sideways();
    }
    Vec before = body.feet();
    Moment now = new Moment(
        step,
        controls,
        world,
        body.box(),
        velocity(),
        body.contacts(),
        body.isGrounded(),
        facing,
        body.canTether(),
        acting.trigger());
    Intent intent = moves.decide(now);
    prepareBody(intent);
    controller.step(intent, step);
    moves.grapple().settle(body.box(), velocity(), body.contacts(), world, step);
    acting.step(this, moves.mode(), isCrouching(controls), step);

    moved = body.feet().minus(before);
    jumps += moves.jumped() ? 1 : 0;
    flight.step(this, now.box(), moves.jumped(), step.dt());
    fall.step(this, before.y(), step);
    life.check(body, world, step.trace());
  }
  // endregion

  private void prepareBody(Intent intent) {
    body.ignore(intent.ignored());
    Vec placement = intent.placement();
    if (placement != null) {
      body.place(placement, body.size());
    }
    Intent.Leash leash = intent.leash();
    if (leash != null) {
      body.tether(leash.anchor(), leash.length());
    }
  }

  private boolean isCrouching(Controls controls) {
    return (tuning.get(Acting.CROUCH) && controls.held(Button.DOWN) && isGrounded())
        || stature.mustStayLow(acting.animator().keyframe(), tuning);
  }

  /** Looks again at what it is touching, after the world has changed around it. */
  public void feelAgain() {
    body.place(body.feet(), body.size());
  }

  private void waitToRespawn(Step step) {
    moved = Vec.ZERO;
    if (life.revives(step.tuning())) {
      spawn(progress.restart(), Vec.ZERO, Body.sizeUnder(tuning), step.trace());
    }
  }

  // region keep
  /** Timers, the hook and the animation are left out. A loaded game starts them afresh. */
  public void keep(Ledger ledger) {
    Vec feet = ledger.point("", life.isAlive() ? body.feet() : progress.restart());
    Range speeds = new Range(-Unit.SPEED.limit().high(), Unit.SPEED.limit().high());
    Vec velocity = new Vec(
        ledger.number("vx", velocity().x(), speeds),
        ledger.number("vy", velocity().y(), speeds));
    Vec size = stature.keep(ledger, tuning);
    life.keep(ledger);
    progress.keep(ledger);
    if (ledger.isLoading() && !(feet.equals(body.feet()) && velocity.equals(velocity()))) {
      spawn(feet, velocity, size, Trace.OFF);
    }
    fall.keep(ledger, feet.y());
  }
  // endregion

  /** Counts are since tick 0, so they outlast a load. */
  public void countFrom(Player earlier) {
    jumps = earlier.jumps;
    life.countFrom(earlier.life);
  }

  /** Knocks it just hard enough to reach a velocity, however many others have on this tick. */
  public void knockTo(Vec wanted) {
    body.knock(wanted.minus(velocity()).minus(body.knockToCome()));
  }

  /** Stops dead, and ends whatever move it was in. */
  public void halt() {
    moves.interrupt();
    controller.restart(Vec.ZERO);
  }

  public void draw(Trace trace) {
    if (trace.isOn()) {
      flight.draw(tuning, trace);
      life.draw(tuning, trace);
      purse.draw(trace);
      world.drawCells(body.box(), trace);
      contacts().explain(world, body.senses(), trace);
    }
  }

  private void spawn(Vec start, Vec velocity, Vec size, Trace trace) {
    fall = new FallDamage();
    Vec shift = Room.shiftToFit(Box.standingOn(start, size), world);
    moves = new Moves();
    acting = new Acting(clips, tuning);
    body.ignore(Set.of());
    body.place(shift == null ? start : start.plus(shift), size);
    controller.restart(velocity);
    if (shift == null) {
      life.die(trace, "there is no room for the body at the start");
    }
  }

  public State state() {
    if (!life.isAlive()) {
      return State.DEAD;
    }
    Mode mode = moves.mode();
    if (mode != null) {
      return mode.state();
    }
    return isGrounded() ? State.GROUND : State.AIR;
  }

  public Contacts contacts() {
    return life.isAlive() ? body.contacts() : Contacts.NONE;
  }

  public boolean isGrounded() {
    return life.isAlive() && body.isGrounded();
  }

  public boolean touches(Box area) {
    return life.isAlive() && area.overlaps(body.box());
  }

  public double overlap() {
    return life.isAlive() ? world.depthOf(body.box()) : 0;
  }

  public Vec velocity() {
    return life.isAlive() ? controller.velocity() : Vec.ZERO;
  }

  /** Whether one of its sides is touching a box, or very nearly. */
  public boolean isUpAgainst(Box other, Side side) {
    return life.isAlive()
        && Math.abs(body.box().gapTo(other, side)) < NEARLY
        && body.box().shared(other, side.axis().other()) > NEARLY;
  }

  public Stance stance() {
    Clip.Keyframe frame = acting.animator().keyframe();
    Mode mode = moves.mode();
    Vec travel = mode == null ? Vec.ZERO : mode.travel();
    return new Stance(
        frame.stretch() * tuning.get(Acting.SQUASH),
        frame.stride(),
        new Vec(frame.origin().x() * travel.x(), frame.origin().y() * travel.y()),
        life.looksHurt(tuning));
  }

  double swingEnergy() {
    return grapple().energy(body.box().middle(), tuning.get(Fall.GRAVITY));
  }

  Grapple grapple() {
    return moves.grapple();
  }

  Acting acting() {
    return acting;
  }

  World world() {
    return world;
  }

  public ClipCache clips() {
    return clips;
  }

  public Body body() {
    return body;
  }

  public Flight flight() {
    return flight;
  }

  public Life life() {
    return life;
  }

  /** How far it went through the world on the last tick, carrying included. */
  public Vec moved() {
    return moved;
  }

  public int facing() {
    return facing;
  }

  public int jumps() {
    return jumps;
  }

  public Purse purse() {
    return purse;
  }

  public Progress progress() {
    return progress;
  }
}
