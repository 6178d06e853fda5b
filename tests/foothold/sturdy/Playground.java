package foothold.sturdy;

import java.util.List;
import java.util.Random;

/** A small level with something of everything, all moves switched on, and keys at random. */
final class Playground {
  static final int TICKS = 150;
  private static final List<String> BUTTONS = List.of(
      "left", "right", "right", "jump", "jump", "up", "down", "dash", "use", "grapple aim=0.4,-1");

  static final String LEVEL = """
      map = '''
      ##################
      #......O.........#
      #..===....H##....#
      #.........H......#
      #.........H...~~~#
      #..P.../##H\\..~~~#
      ####II####<>#SS###
      '''

      [tuning]
      grapple.enabled = true

      [[entity]]
      type = "block"
      at = [5, 4]

      [[entity]]
      type = "plate"
      id = "plate"
      at = [1, 5.8]
      size = [2, 0.2]

      [[entity]]
      type = "door"
      at = [13, 1]
      size = [0.5, 2]
      state = "plate.state or tick % 90 > 45"

      [[entity]]
      type = "barrier"
      at = [6, 3]
      passable = ["plate.state ? 1 : -1", 0.5]

      [[entity]]
      type = "platform"
      at = [1, 3.5]
      size = [2, 0.3]
      path = [[6, 3]]

      [[entity]]
      type = "pivot"
      at = [14, 3]
      size = [2.5, 0.2]
      tilt = "tick % 80 < 40 ? 1 : -1"

      [[entity]]
      type = "walker"
      at = [8, 3]
      seeks = true

      [[entity]]
      type = "spikes"
      at = [12, 5.7]
      size = [1, 0.3]

      [[entity]]
      type = "checkpoint"
      at = [4, 5]
      saves = true

      [[entity]]
      type = "emitter"
      at = [2, 1]
      effect = "sparks"
      every = 30
      """;

  private Playground() {}

  static String toml(Random random) {
    StringBuilder text = new StringBuilder("ticks = " + TICKS + "\ninputs = '''\n");
    for (int hold = 0; hold < 26; hold++) {
      int first = 1 + random.nextInt(TICKS - 30);
      text.append(first + "-" + (first + random.nextInt(25)) + " "
          + BUTTONS.get(random.nextInt(BUTTONS.size())) + "\n");
    }
    return text + "'''\n" + LEVEL;
  }
}
