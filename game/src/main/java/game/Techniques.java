package game;

import foothold.api.CameraAim;
import foothold.api.CornerNudge;
import foothold.api.Gravity;
import foothold.api.Integrator;
import foothold.api.JumpTiming;
import foothold.api.LadderTop;
import foothold.api.Move;
import foothold.api.OneWayRule;
import foothold.api.Resolver;
import foothold.api.Running;
import foothold.api.Slowing;
import foothold.api.Smoothing;
import foothold.api.Stepping;
import foothold.api.TakeOff;
import foothold.api.VariableHeight;
import foothold.technique.camera.DeadZoneAim;
import foothold.technique.camera.ExponentialSmoothing;
import foothold.technique.collision.SweptBox;
import foothold.technique.jumping.ForgivingJump;
import foothold.technique.jumping.NearestCorner;
import foothold.technique.jumping.SetsSpeed;
import foothold.technique.jumping.ShapedGravity;
import foothold.technique.jumping.ShortHop;
import foothold.technique.ladder.StopAtTop;
import foothold.technique.loop.FixedSteps;
import foothold.technique.loop.Integrators;
import foothold.technique.oneway.FeetWereAbove;
import foothold.technique.running.LinearSlowing;
import foothold.technique.running.SteadyRun;
import foothold.technique.slope.KeepOneAxis;
import foothold.technique.slope.ThinSkin;

/** Which class does each job. To try another, change its line here. */
class Techniques {
  private Techniques() {}

  static Stepping stepping() {
    return new FixedSteps();
  }

  static Running running() {
    return new SteadyRun();
  }

  static Slowing slowing() {
    return new LinearSlowing();
  }

  static JumpTiming jumpTiming() {
    return new ForgivingJump();
  }

  static TakeOff takeOff() {
    return new SetsSpeed();
  }

  static VariableHeight variableHeight() {
    return new ShortHop();
  }

  static CornerNudge cornerNudge() {
    return new NearestCorner();
  }

  static Gravity gravity() {
    return new ShapedGravity();
  }

  static Integrator integrator() {
    return Integrators::average;
  }

  static Resolver resolver() {
    return new SweptBox(new KeepOneAxis(), new ThinSkin(), 50);
  }

  static OneWayRule oneWayRule() {
    return new FeetWereAbove();
  }

  static LadderTop ladderTop() {
    return new StopAtTop();
  }

  static CameraAim cameraAim() {
    return new DeadZoneAim();
  }

  static Smoothing smoothing() {
    return new ExponentialSmoothing();
  }

  static Move move() {
    return (player, speeds) -> {};
  }
}
