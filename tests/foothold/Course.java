package foothold;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.controller.ForceController;
import foothold.engine.controller.KinematicController;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scene to be written once and played facing either way, under any controller. Its floor is at y 20. */
public final class Course {
  public static final int WIDTH = 120;
  public static final int FLOOR = 20;

  /** One way of playing a course. */
  public record Way(ControllerKind controller, boolean mirrored, double width, double height) {
    public boolean isKinematic() {
      return controller.equals(KinematicController.KIND);
    }

    public boolean isForce() {
      return controller.equals(ForceController.KIND);
    }

    /** How closely it holds a position. */
    public double slack() {
      return isKinematic() ? 1e-6 : 0.03;
    }

    @Override
    public String toString() {
      return controller.name() + (mirrored ? " mirrored " : " ") + width + "x" + height;
    }
  }

  private final Way way;
  private final char[][] cells = new char[FLOOR + 2][WIDTH];
  private final StringBuilder inputs = new StringBuilder();
  private final StringBuilder tuning = new StringBuilder();
  private final StringBuilder entities = new StringBuilder();
  private String start;

  public Course(Way way, double x, double y) {
    this.way = way;
    for (int row = 0; row < cells.length; row++) {
      Arrays.fill(cells[row], row < FLOOR ? '.' : '#');
    }
    start = "start = [" + flip(x) + ", " + y + "]\n";
    set("body.width", way.width()).set("body.height", way.height());
  }

  /** Every controller, both ways round, with a usual, a small and a large body. */
  public static List<Way> ways() {
    List<Way> ways = new ArrayList<>();
    for (ControllerKind controller : Catalog.CONTROLLERS) {
      for (boolean mirrored : List.of(false, true)) {
        ways.add(new Way(controller, mirrored, 0.75, 0.9));
        ways.add(new Way(controller, mirrored, 0.3, 0.4));
        ways.add(new Way(controller, mirrored, 1.4, 1.8));
      }
    }
    return ways;
  }

  private double flip(double x) {
    return way.mirrored() ? WIDTH - x : x;
  }

  /** Draws rows of glyphs with their top left corner in a cell. */
  public Course tiles(int column, int row, String... rows) {
    for (int down = 0; down < rows.length; down++) {
      for (int along = 0; along < rows[down].length(); along++) {
        char glyph = rows[down].charAt(along);
        int paired = "/\\<>".indexOf(glyph);
        cells[row + down][way.mirrored() ? WIDTH - 1 - column - along : column + along] =
            way.mirrored() && paired >= 0 ? "\\/><".charAt(paired) : glyph;
      }
    }
    return this;
  }

  public Course keys(String line) {
    inputs
        .append(
            way.mirrored()
                ? line.replace("left", "@").replace("right", "left").replace("@", "right")
                : line)
        .append('\n');
    return this;
  }

  public Course set(String key, Object value) {
    tuning.append(key).append(" = ").append(value).append('\n');
    return this;
  }

  public Course moving(double vx) {
    start += "start_velocity = [" + (way.mirrored() ? -vx : vx) + ", 0]\n";
    return this;
  }

  /** A solid, from the x and y of each corner in turn. */
  public Course polygon(double... xy) {
    String points = IntStream.range(0, xy.length / 2)
        .mapToObj(corner -> "[" + flip(xy[2 * corner]) + ", " + xy[2 * corner + 1] + "]")
        .collect(Collectors.joining(", "));
    entities.append("[[entity]]\ntype = 'solid'\npoints = [").append(points).append("]\n");
    return this;
  }

  /** Throws the hook on a tick. */
  public Course hook(int tick, double x, double y) {
    return set("grapple.enabled", true)
        .keys(tick + " grapple aim=" + String.format(Locale.ROOT, "%.9f,%.9f", sign() * x, y));
  }

  /** Adds a line to the last entity. */
  public Course also(String line) {
    entities.append(line).append('\n');
    return this;
  }

  public Course entity(String type, String id, Box box, String... lines) {
    entities.append(
        "[[entity]]\ntype = '" + type + "'\nid = '" + id + "'\nat = " + corner(box) + "\nsize = ["
            + box.width() + ", " + box.height() + "]\n" + String.join("\n", lines) + "\n");
    return this;
  }

  public Course platform(Box box, Vector2 travel, double speed, String... lines) {
    return entity(
        "platform",
        "lift",
        box,
        "path = [" + corner(box.moved(travel)) + "]\nspeed = " + speed,
        String.join("\n", lines));
  }

  private String corner(Box box) {
    return "[" + (way.mirrored() ? WIDTH - box.right() : box.left()) + ", " + box.top() + "]";
  }

  /** 1, or -1 in the mirror. */
  public int sign() {
    return way.mirrored() ? -1 : 1;
  }

  /** The player's x as it would be with no mirror. */
  public double x(Played played, int tick) {
    return flip(played.at(tick, "player.x"));
  }

  public Played play(int ticks) {
    String map = Stream.of(cells).map(String::new).collect(Collectors.joining("\n"));
    return Played.of(
        "preset = 'plain'\nticks = " + ticks + "\n" + start + "map = '''\n" + map
            + "'''\ninputs = '''\n" + inputs + "'''\n[tuning]\n" + tuning + entities,
        way.controller());
  }
}
