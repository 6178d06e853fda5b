package foothold.sturdy;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** A walled room with a random mixture of everything that moves, blocks or throws, and keys at random. */
record MixedLevel(long seed) {
  static final int TICKS = 300;
  private static final int WIDTH = 16;
  private static final int HEIGHT = 9;

  private static final List<String> BUTTONS = List.of(
      "left", "left", "right", "right", "jump", "jump", "up", "down", "dash", "grapple aim=0.4,-1");

  String toml() {
    Random random = new Random(new Random(seed).nextLong());
    char[][] map = room(random);
    StringBuilder text = new StringBuilder("ticks = " + TICKS + "\ninputs = '''\n");
    for (int hold = 0; hold < 30; hold++) {
      int first = 1 + random.nextInt(TICKS - 40);
      text.append(first + "-" + (first + random.nextInt(40)) + " " + pick(BUTTONS, random) + "\n");
    }
    text.append("'''\n");

    // Nothing starts inside anything else.
    List<Box> taken = new ArrayList<>();
    Vector2 body = new Vector2(tenths(0.4, 1.3, random), tenths(0.5, 1.7, random));
    Box start = place(body, map, taken, random).orElseThrow();
    text.append("start = " + pair(start.feet()) + "\nmap = '''\n");
    Stream.of(map).forEach(row -> text.append(row).append('\n'));
    text.append("""
        '''
        [tuning]
        grapple.enabled = true
        wall.enabled = true
        ledge.enabled = true
        crouch.enabled = true
        health.respawn_ticks = 5
        jump.air_jumps = 1
        ride.memory_ticks = 6
        wall.jump_margin = 0.2
        dash.corner_correction = 0.4
        dash.platform_correction = 0.4
        """);
    text.append("body.width = " + body.x() + "\nbody.height = " + body.y() + "\n");
    for (int count = 0; count < 14; count++) {
      text.append(entity(count, map, taken, random));
    }
    return text.toString();
  }

  private static char[][] room(Random random) {
    char[][] map = new char[HEIGHT][WIDTH];
    for (int row = 0; row < HEIGHT; row++) {
      for (int column = 0; column < WIDTH; column++) {
        boolean isEdge = row == 0 || row == HEIGHT - 1 || column == 0 || column == WIDTH - 1;
        String glyphs = isEdge
            ? (row == HEIGHT - 1 ? "#####<>I" : "#")
            : row == HEIGHT - 2 ? "........##/\\~" : ".".repeat(60) + "##=H";
        map[row][column] = glyphs.charAt(random.nextInt(glyphs.length()));
      }
    }
    return map;
  }

  private static String entity(int number, char[][] map, List<Box> taken, Random random) {
    String type = pick(
        List.of(
            "block",
            "block",
            "block",
            "block",
            "block",
            "platform",
            "platform",
            "door",
            "pivot",
            "crumbling",
            "breakable",
            "spring",
            "bumper",
            "checkpoint",
            "walker"),
        random);
    Vector2 size = switch (type) {
      case "block" ->
        random.nextBoolean()
            ? new Vector2(1, 1)
            : new Vector2(tenths(0.5, 1.6, random), tenths(0.5, 1.4, random));
      case "platform", "door" -> new Vector2(tenths(0.5, 2.5, random), tenths(0.5, 2, random));
      case "pivot", "crumbling" -> new Vector2(tenths(1.5, 3, random), 0.4);
      default -> new Vector2(1, 1);
    };
    double speed = tenths(1, List.of(8, 8, 8, 8, 8, 30, 30, 70).get(random.nextInt(8)), random);
    int period = 40 + random.nextInt(120);
    String keys = switch (type) {
      case "platform" ->
        "speed = " + speed + "\npath = ["
            + pair(new Vector2(tenths(1, WIDTH - 2, random), tenths(1, HEIGHT - 1, random)))
            + "]\n";
      case "door" ->
        "speed = " + speed + "\nopen_direction = "
            + pick(List.of("[0, 1]", "[0, -1]", "[1, 0]", "[-1, 0]"), random) + "\nstate = 'tick % "
            + period + " > " + period / 2 + "'\n";
      case "pivot" ->
        "tilt_speed = " + 10 * speed + "\ntilt = 'tick % " + period + " > " + period / 2
            + " ? 1 : -1'\n";
      case "crumbling" ->
        "delay = " + random.nextInt(20) + "\nreturns_after = " + (1 + random.nextInt(30)) + "\n";
      case "spring" ->
        "launch = " + pick(List.of("[0, -20]", "[15, 0]", "[-10, -15]"), random) + "\n";
      case "bumper" -> "kick = " + pick(List.of("[0, -12]", "[12, 0]", "[-8, -8]"), random) + "\n";
      default -> "";
    };
    return place(size, map, taken, random)
        .map(box -> "[[entity]]\ntype = '" + type + "'\nid = '" + type + number + "'\nat = "
            + pair(box.topLeft()) + "\nsize = " + pair(size) + "\n" + keys)
        .orElse("");
  }

  private static Optional<Box> place(Vector2 size, char[][] map, List<Box> taken, Random random) {
    for (int tries = 0; tries < 200; tries++) {
      Box box = Box.at(
          new Vector2(
              tenths(1, WIDTH - 1 - size.x(), random), tenths(1, HEIGHT - 1 - size.y(), random)),
          size);
      boolean isFree = taken.stream().noneMatch(box.grown(0.05)::overlaps);
      for (int row = (int) box.top(); row < Math.min(HEIGHT, box.bottom()); row++) {
        for (int column = (int) box.left(); column < Math.min(WIDTH, box.right()); column++) {
          isFree &= ".~".indexOf(map[row][column]) >= 0;
        }
      }
      if (isFree) {
        taken.add(box);
        return Optional.of(box);
      }
    }
    return Optional.empty();
  }

  private static double tenths(double low, double high, Random random) {
    return Math.round(10 * random.nextDouble(low, high)) / 10.0;
  }

  private static String pair(Vector2 point) {
    return "[" + point.x() + ", " + point.y() + "]";
  }

  private static String pick(List<String> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }
}
