package foothold.engine.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.content.files.Presets;
import foothold.engine.controller.KinematicController;
import foothold.engine.problem.Place;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected figures come from stepping each game's published constants, outside Foothold. */
class PresetsTest {
  @ParameterizedTest
  @CsvSource({
    "celeste, JUMP_HEIGHT, 3.34375",
    "celeste, JUMP_TICKS, 39",
    "celeste, TAP_HEIGHT, 0.875",
    "celeste, TOP_SPEED, 11.25",
    "celeste, TICKS_TO_TOP_SPEED, 6",
    "mario, JUMP_HEIGHT, 4.125",
    "mario, JUMP_TICKS, 53",
    "mario, TAP_HEIGHT, 1.4453125",
    "mario, RUNNING_JUMP_HEIGHT, 5.15625",
    "mario, TOP_SPEED, 9.375",
    "mario, TICKS_TO_TOP_SPEED, 45",
    "sonic, JUMP_HEIGHT, 6.240234375",
    "sonic, JUMP_TICKS, 61",
    "sonic, TOP_SPEED, 22.5",
    "sonic, TICKS_TO_TOP_SPEED, 128"
  })
  void aPresetGivesItsGamesFigure(String preset, Measure measure, double figure) {
    assertEquals(
        figure,
        new Scorecard(
                KinematicController.KIND,
                Presets.named(preset, Place.of("test")).tuning())
            .get(measure),
        1e-6);
  }

  @ParameterizedTest
  @CsvSource({"average, 64", "move_first, 68", "velocity_first, 60"})
  void theIntegratorDecidesTheHeight(String integrator, double pixels) {
    Played played = Played.of(
        "preset = 'plain'\nmap = '''\nP\n#'''\ninputs = '1 jump'\n[tuning]\njump.speed = 15\nfall.gravity = 56.25\nloop.integrator = '"
            + integrator + "'");
    assertEquals(pixels, 32 * played.last("flight.height"), 1e-6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "celeste", "mario", "sonic", "plain", "floaty"})
  void pushingAtAWallIsSteady(String preset) {
    Played.of("preset = '" + preset
            + "'\nmap = '''\n..#\nP.#\n###'''\ninputs = '1-120 right'\nticks = 120")
        .assertAlways(
            "player.grounded and player.contact_right and player.vx == 0 and player.vy == 0",
            60,
            preset);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"jump.height = 3\njump.apex_time = 0.5", "jump.apex_time = 0.5\njump.height = 3"})
  void aHeightAndATimeGiveThatJump(String lines) {
    Played played =
        Played.of("preset = 'plain'\nmap = '''\nP\n#'''\ninputs = '1 jump'\n[tuning]\n" + lines);
    assertEquals(3, played.last("flight.height"), 1e-9);
    assertEquals(60, played.last("flight.ticks"));
  }
}
