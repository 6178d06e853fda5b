package foothold;

import foothold.api.Vector2;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A scene made from a seed: tiles, slopes and pass-through platforms, thin solids and polygons, a body of any size,
 * and keys at random.
 *
 * @param moving whether it also has platforms and a pivot that move
 */
public record RandomLevel(long seed, double speed, boolean moving) {
  public static final int WIDTH = 21;
  public static final int HEIGHT = 12;

  /** The same seed gives the same level, or its mirror image. */
  public String toml(boolean mirrored) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("preset = 'plain'\nticks = 240\n");
    text.append(map(random, mirrored)).append(inputs(random, mirrored));
    text.append(line(
        "[tuning]\nbody.width = %s\nbody.height = %s\nslope.max_angle = %s",
        between(random, 0.05, 1.9), between(random, 0.05, 1.9), between(random, 20, 75)));
    text.append(line("jump.corner_correction = %s", seed % 2 == 0 ? 0.0 : 0.3));
    text.append(line(
        "run.top_speed = %s\njump.speed = %s\nfall.max_speed = %s",
        speed, speed * between(random, 0.3, 1), speed));
    text.append(line(
        "run.accel = %s\nrun.air_accel = %s\nfall.gravity = %s",
        speed * 20, speed * 15, speed * between(random, 2, 9)));
    for (int solid = 0; solid < 3; solid++) {
      Vector2 size = random.nextBoolean()
          ? new Vector2(0.05, between(random, 0.05, 4))
          : new Vector2(between(random, 0.05, 2), 0.05);
      text.append(box("solid", aside(random), size, mirrored)).append(polygon(random, mirrored));
    }
    return text + (moving ? movers(random, mirrored) : "");
  }

  /** A place to one side of the start. */
  private static Vector2 aside(Random random) {
    return new Vector2(
        between(random, 1, 6) + (random.nextBoolean() ? 0 : 12), between(random, 1, 10));
  }

  private static String box(String type, Vector2 corner, Vector2 size, boolean mirrored) {
    return line(
        "[[entity]]\ntype = '%s'\nat = %s\nsize = [%s, %s]",
        type, point(corner, size.x(), mirrored), size.x(), size.y());
  }

  private static String point(Vector2 corner, double width, boolean mirrored) {
    return "[" + (mirrored ? WIDTH - corner.x() - width : corner.x()) + ", " + corner.y() + "]";
  }

  /** A star, which is often dented. */
  private static String polygon(Random random, boolean mirrored) {
    Vector2 middle = aside(random).plus(new Vector2(1, 0));
    int corners = 4 + random.nextInt(4);
    double start = between(random, 0, 7);
    return line(
        "[[entity]]\ntype = 'solid'\npoints = [%s]",
        IntStream.range(0, corners)
            .mapToObj(corner -> point(
                middle.plus(new Vector2(between(random, 0.3, 1.9), 0)
                    .turned(start + 2 * Math.PI * corner / corners)),
                0,
                mirrored))
            .collect(Collectors.joining(", ")));
  }

  private static String movers(Random random, boolean mirrored) {
    StringBuilder text = new StringBuilder();
    for (String openings : List.of("[]", "[]", "['below', 'left', 'right']")) {
      Vector2 size = new Vector2(between(random, 0.5, 3), between(random, 0.1, 1));
      text.append(box("platform", aside(random), size, mirrored));
      text.append(line(
          "path = [%s]\nspeed = %s\nallow_from = %s",
          point(aside(random), size.x(), mirrored), between(random, 1, 15), openings));
    }
    text.append(box(
        "pivot",
        new Vector2(between(random, 6, 10), between(random, 7.5, 9)),
        new Vector2(4, 0.3),
        mirrored));
    return text
        + line(
            "tilt_speed = %s\ntilt = 'tick % 80 < 40 ? %s : %s'",
            between(random, 10, 120), mirrored ? -1 : 1, mirrored ? 1 : -1);
  }

  /** Walled all round, with room to start in the middle. */
  private static String map(Random random, boolean mirrored) {
    String glyphs = (mirrored ? "##=\\/" : "##=/\\") + ".".repeat(25);
    StringBuilder map = new StringBuilder("map = '''\n");
    for (int row = 0; row < HEIGHT; row++) {
      StringBuilder cells = new StringBuilder();
      for (int column = 0; column < WIDTH; column++) {
        boolean wall = row == 0 || row == HEIGHT - 1 || column == 0 || column == WIDTH - 1;
        boolean clearing = Math.abs(column - 10) <= 1 && row >= 4 && row <= 6;
        char scattered = clearing ? '.' : glyphs.charAt(random.nextInt(glyphs.length()));
        cells.append(row == 6 && column == 10 ? 'P' : wall ? '#' : scattered);
      }
      map.append(mirrored ? cells.reverse() : cells).append('\n');
    }
    return map + "'''\n";
  }

  private static String inputs(Random random, boolean mirrored) {
    List<String> buttons = mirrored
        ? List.of("right", "left", "jump", "down")
        : List.of("left", "right", "jump", "down");
    StringBuilder inputs = new StringBuilder("inputs = '''\n");
    for (int hold = 0; hold < 36; hold++) {
      int first = 1 + random.nextInt(220);
      String button = buttons.get(random.nextInt(buttons.size()));
      inputs.append(
          line("%s-%s %s", first, first + random.nextInt(button.equals("jump") ? 3 : 20), button));
    }
    return inputs + "'''\n";
  }

  private static double between(Random random, double low, double high) {
    return low + random.nextDouble() * (high - low);
  }

  private static String line(String pattern, Object... values) {
    for (Object value : values) {
      pattern = pattern.replaceFirst("%s", value.toString());
    }
    return pattern + "\n";
  }
}
