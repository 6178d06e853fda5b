package foothold.engine.entity;

import static foothold.EveryController.in;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrumblingAndTimersTest {
  @ParameterizedTest
  @CsvSource({"0, 40", "1, 40", "30, 40", "30, 0"})
  void aPlatformGoesAndReturnsOnTheTick(int delay, int after) {
    in("ticks = 150;start = [5, 4]")
        .with(
            "crumbling",
            "id = 'c';at = [4, 4];size = [2, 0.5];delay = " + delay + ";returns_after = " + after)
        .always("c.solid == (tick < " + delay + " or (" + after + " > 0 and tick >= "
            + (delay + after) + "))")
        .atTheEnd("player.y > 10.9");
  }

  @Test
  void jumpingOffDoesNotStopTheCountAndAHeadDoesNotStartIt() {
    in("ticks = 30;start = [5, 11];inputs = '3 jump'")
        .with("crumbling", "id = 'over';at = [4, 8];size = [2, 0.5];delay = 1")
        .with('.', 4, 11, 2, 1)
        .with("crumbling", "id = 'under';at = [4, 11];size = [2, 1];delay = 20")
        .atTheEnd("over.solid and not under.solid");
  }

  @Test
  void itWaitsForThePlayerToLeaveItsPlace() {
    in("ticks = 100;start = [5, 10.2];inputs = '60-100 right'")
        .with("crumbling", "id = 'c';at = [4, 10.2];size = [2, 0.5];delay = 2;returns_after = 5")
        .always("player.overlap < 0.03 and (tick != 60 or not c.solid)")
        .atTheEnd("c.solid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"block", "walker"})
  void itWaitsForOtherBodiesToo(String type) {
    in("ticks = 100;start = [2, 10.2];inputs = '1-100 left'")
        .with("crumbling", "id = 'c';at = [2, 10.2];size = [12, 0.5];delay = 2;returns_after = 30")
        .with(type, "at = [10, 9.2]")
        .atTheEnd("player.x < 1 and not c.solid");
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 10, 29", "5, 0, 15, 29", "0, 12, 10, 41", "5, 12, 15, 41", "20, 12, 1, 0"})
  void aTimerIsLateByItsDelayAndStaysOnForItsHold(int delay, int hold, int first, int last) {
    in("ticks = 70;start = [1, 11]")
        .with("door", "id = 'd';at = [5, 5];state = 't.state'")
        .with(
            "timer",
            "id = 't';at = [8, 5];input = 'tick >= 10 and tick < 30';delay = " + delay + ";hold = "
                + hold)
        .always(
            "d.state == t.state and t.state == (tick >= " + first + " and tick <= " + last + ")");
  }

  @Test
  void bothCarryOnFromASavedGame() {
    in("ticks = 20;start = [1, 11];save = { 'c.age' = 25, 't.ticks_left' = 8 }")
        .with("crumbling", "id = 'c';at = [4, 4];delay = 30")
        .with("timer", "id = 't';at = [8, 5];hold = 60")
        .always("c.solid == (tick < 5) and t.state == (tick < 8)");
  }
}
