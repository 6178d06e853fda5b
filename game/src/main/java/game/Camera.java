package game;

import foothold.api.CameraAim;
import foothold.api.Smoothing;
import foothold.api.Vector2;
import foothold.technique.camera.CameraBounds;
import foothold.technique.running.Approach;

/** Follows the player, and keeps the view on the level. */
class Camera {
  /** However it lags, the player stays within this share of the view. */
  private static final double LEASH = 0.75;

  /** The middle of the view, and where that was a tick ago. */
  Vector2 middle;

  Vector2 middleBefore;

  private final Level level;
  private final CameraAim aim = Techniques.cameraAim();
  private final Smoothing smoothing = Techniques.smoothing();

  Camera(Level level, Player player) {
    this.level = level;
    middle = player.body.box().middle();
    follow(player, 100); // A long first frame puts it where it would have settled.
    middleBefore = middle;
  }

  final void follow(Player player, double dt) {
    Vector2 at = player.body.box().middle();
    Vector2 deadZone = new Vector2(Tuning.DEAD_ZONE_WIDTH, Tuning.DEAD_ZONE_HEIGHT);
    Vector2 goal = aim.aim(
        new CameraAim.Player(at, player.facing(), player.body.onGround()),
        new CameraAim.Settings(deadZone, Tuning.LOOK_AHEAD, Tuning.PLATFORM_SNAP));
    Vector2 next = smoothing.next(middle, goal, Tuning.CAMERA_RATE, dt);
    middleBefore = middle;
    middle = new Vector2(
        limited(next.x(), at.x(), Tuning.VIEW.x(), level.width()),
        limited(next.y(), at.y(), Tuning.VIEW.y(), level.height()));
  }

  private static double limited(double camera, double player, double view, double levelSize) {
    double near = Approach.approach(player, camera, view * LEASH / 2);
    return Tuning.KEEP_TO_LEVEL ? CameraBounds.keep(near, view, 0, levelSize) : near;
  }
}
