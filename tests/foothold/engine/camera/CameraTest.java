package foothold.engine.camera;

import foothold.Course;
import foothold.Course.Way;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.controller.KinematicController;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
  @ParameterizedTest
  @MethodSource("foothold.Course#ways")
  void aLockedCameraIsOnThePlayerEvenOnAPlatform(Way way) {
    new Course(way, 40, 15)
        .platform(new Box(35, 15, 50, 16), new Vector2(20, -3), 5)
        .keys("20-80 right")
        .keys("50 jump")
        .play(200)
        .assertAlways("camera.x == player.x or abs(camera.x - player.x) < 0.000001", 0, "");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 1000})
  void aLooseCameraKeepsThePlayerInViewAndItselfOnTheMap(int speed) {
    Way way = new Way(KinematicController.KIND, false, 0.75, 0.9);
    new Course(way, 2, 20)
        .tiles(119, 17, "#", "#", "#")
        .set("camera.follow", "'loose'")
        .set("camera.rate", 0.5)
        .set("run.top_speed", speed)
        .keys("1-600 right")
        .play(600)
        .assertAlways(
            "abs(camera.x - player.x) < 12 and camera.x >= 12 and camera.x <= 108", 0, "");
  }
}
