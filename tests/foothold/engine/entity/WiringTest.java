package foothold.engine.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.Played;
import foothold.engine.problem.Place;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.tuning.Tunable;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WiringTest {
  private static final String MAP = "ticks = 12\nmap = '''\n.P......\n########\n'''\n";

  private static String door(String id, String state) {
    return "[[entity]]\ntype = 'door'\nid = '" + id + "'\nat = [6, -3]\nstate = \"" + state
        + "\"\n";
  }

  private static String states(Played played, String id) {
    return played
        .all(id + ".state")
        .mapToObj(state -> state == 0 ? "." : "#")
        .collect(Collectors.joining());
  }

  @Test
  void aChainSettlesInOneTickInAnyOrderOfWriting() {
    Played played =
        Played.of(MAP + door("c", "b.state") + door("b", "a.state") + door("a", "tick >= 5"));
    assertEquals(".....########", states(played, "c"));
  }

  @Test
  void everyWireOfALoopReadsTheLastTick() {
    String a = door("a", "not b.state");
    String b = door("b", "a.state");
    for (String doors : List.of(a + b, b + a)) {
      Played played = Played.of(MAP + door("after", "b.state") + doors);
      assertEquals("##..##..##..#", states(played, "a"));
      assertEquals(".##..##..##..", states(played, "b"));
      assertEquals(states(played, "b"), states(played, "after"));
    }
  }

  @Test
  void aWireThatReadsItselfIsALatch() {
    assertEquals("....#########", states(Played.of(MAP + door("a", "a.state or tick == 4")), "a"));
  }

  @Test
  void anEditIsRecordedAndReplayed() {
    Scene scene = Played.scene(MAP + door("a", "false"));
    Tunable<?> wire = ((Level) scene.subject()).wires().get(0);
    Take take = scene.take().with(new Edit(7, null, wire.read("tick < 10", Place.of("test"))));
    assertEquals(
        ".......###...",
        states(new Played(scene, Replay.rows(scene, scene.lanes().get(0), take, 12)), "a"));
  }

  @Test
  void theWiresOfTheDiariesWorkAsWritten() {
    Played played =
        Played.of("inputs = '3 use'\n" + MAP + """
        [[entity]]
        type = "plate"
        id = "plate1"
        at = [0, 1]
        size = [3, 0.2]
        [[entity]]
        type = "switch"
        id = "switch1"
        at = [1, 0]
        [[entity]]
        type = "switch"
        id = "switch2"
        at = [4, 0]
        state = true
        [[entity]]
        type = "pivot"
        id = "plank"
        at = [3, -5]
        tilt = "plate1.State ? 1.0 : -1.0"
        max_tilt = 5
        tilt_speed = 120
        """ + door("a", "switch1.State and switch2.State"));
    assertEquals("....#########", states(played, "a"));
    assertEquals(5, played.last("plank.angle"));
  }

  @Test
  void dividingByZeroMovesNothing() {
    Played played =
        Played.of(MAP + "[[entity]]\ntype = 'pivot'\nid = 'p'\nat = [3, -5]\ntilt = '0 / 0'");
    assertEquals(0, played.last("p.angle"));
  }
}
