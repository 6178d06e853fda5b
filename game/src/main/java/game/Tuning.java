package game;

import foothold.api.Vector2;

/** The numbers that give the game its feel, in tiles and seconds. Each comment gives the name that the number has in Foothold. */
class Tuning {
  static final Vector2 START = new Vector2(1.5, 2); // start
  static final Vector2 START_VELOCITY = new Vector2(0, 0); // start_velocity
  static final Vector2 VIEW = new Vector2(8, 3); // view

  // Body
  static final double WIDTH = 0.75; // body.width
  static final double HEIGHT = 0.9; // body.height
  static final int RESPAWN_TICKS = 30; // health.respawn_ticks

  // Running
  static final double TOP_SPEED = 8; // run.top_speed
  static final double ACCELERATION = 80; // run.accel
  static final double BRAKING = 100; // run.decel
  static final double AIR_ACCELERATION = 60; // run.air_accel
  static final double AIR_BRAKING = 40; // run.air_decel
  static final double TURN_BOOST = 1.5; // run.turn_boost
  static final double KEPT = 0.85; // run.kept
  static final double STOP_SPEED = 0.5; // run.stop_speed
  static final double OVERSPEED = 1; // run.overspeed
  static final boolean KEEP_MOMENTUM = false; // run.keep_momentum

  // Jumping
  static final double JUMP_SPEED = 17.5; // jump.speed
  static final double SIDEWAYS_KICK = 0; // jump.sideways
  static final int COYOTE_TICKS = 6; // jump.coyote_ticks
  static final int BUFFER_TICKS = 6; // jump.buffer_ticks
  static final int AIR_JUMPS = 0; // jump.air_jumps
  static final double CORNER_REACH = 0.3; // jump.corner_correction
  static final double CUT_SHARE = 0.45; // jump.cut
  static final double CUT_SPEED = 0; // jump.cut_speed
  static final int HOLD_TICKS = 0; // jump.hold_ticks
  static final double RELEASE_GRAVITY = 1; // jump.release_gravity

  // Falling
  static final double GRAVITY = 55; // fall.gravity
  static final double FALLING_GRAVITY = 1.35; // fall.multiplier
  static final double HANG_SPEED = 0; // fall.hang_speed
  static final double HANG_GRAVITY = 0.5; // fall.hang_multiplier
  static final double FASTEST_FALL = 24; // fall.max_speed

  // Ladders and one-way platforms
  static final double CLIMBING_SPEED = 5; // ladder.speed
  static final double CENTRING = 15; // ladder.centring
  static final int REGRAB_TICKS = 14; // ladder.regrab_ticks
  static final boolean CAN_DROP = true; // pass_through.drop

  // Camera
  static final double DEAD_ZONE_WIDTH = 1.5; // camera.dead_width
  static final double DEAD_ZONE_HEIGHT = 6; // camera.dead_height
  static final double LOOK_AHEAD = 1.5; // camera.look_ahead
  static final boolean PLATFORM_SNAP = true; // camera.platform_snap
  static final double CAMERA_RATE = 5; // camera.rate
  static final boolean KEEP_TO_LEVEL = true; // camera.bounds

  private Tuning() {}
}
