package foothold.bench;

import foothold.content.files.SceneReader;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import foothold.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The levels and the keys that the benchmarks share. */
public final class Levels {
  public static final int MINUTE = 3600;

  /** One storey of 1,000 tiles. Larger maps are this, repeated. */
  private static final List<String> STOREY = IntStream.range(0, 20)
      .mapToObj(row -> switch (row) {
        case 15 -> "#...........####..............####...............#";
        case 18 -> "#......##..........###..............#.....##.....#";
        case 0, 19 -> "#".repeat(50);
        default -> "#" + ".".repeat(48) + "#";
      })
      .toList();

  private static final List<Input> KEYS = List.of(
      Input.of(Button.RIGHT),
      Input.of(Button.RIGHT, Button.JUMP),
      Input.of(Button.LEFT),
      Input.of(Button.LEFT, Button.JUMP));

  private Levels() {}

  /** Five seconds to the right and five to the left, with a jump in every second. */
  public static Input keys(int tick) {
    return KEYS.get((tick % 600 < 300 ? 0 : 2) + (tick % 60 >= 40 ? 1 : 0));
  }

  public static Scene storeys(int across, int down, String more) {
    List<String> rows = new ArrayList<>();
    IntStream.range(0, down).forEach(storey -> STOREY.forEach(row -> rows.add(row.repeat(across))));
    return SceneReader.parse(
        "bench",
        "start = [2.5, 19]\nmap = '''\n" + String.join("\n", rows)
            + "'''\n[tuning]\nparticles.enabled = false\n" + more);
  }

  /** Ten to a storey: five lifts, and five walkers. The player's own storey has none. */
  public static Scene crowded(int entities) {
    StringBuilder tables = new StringBuilder();
    for (int index = 0; index < entities; index++) {
      int storey = 1 + index / 10;
      int x = 50 * (storey % 11) + 3 + 4 * (index % 10);
      int y = 20 * (storey / 11);
      tables.append(
          index % 2 == 0
              ? "[[entity]]\ntype = 'platform'\nat = [%d, %d]\nsize = [3, 0.5]\npath = [[%d, %d]]\n"
                  .formatted(x, y + 4, x + 1, y + 12)
              : "[[entity]]\ntype = 'walker'\nat = [%d, %d]\n".formatted(x, y + 17));
    }
    return storeys(11, 10, tables.toString());
  }
}
