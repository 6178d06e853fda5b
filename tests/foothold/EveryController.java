package foothold;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import java.util.Arrays;

/** Checks a claim about a small level under all four controllers. The level is a room of 20 by 12 with a floor at y = 11. */
public record EveryController(String top, String map, String entities) {
  private static final String ROOM = "....................\n".repeat(11) + "####################\n";

  /** {@code top} is the scene's keys, other than its map and its entities. */
  public static EveryController in(String top) {
    return new EveryController(top, ROOM, "");
  }

  /** Puts a glyph in every cell of a rectangle. */
  public EveryController with(char glyph, int column, int row, int width, int height) {
    char[] cells = map.toCharArray();
    for (int y = row; y < row + height; y++) {
      Arrays.fill(cells, 21 * y + column, 21 * y + column + width, glyph);
    }
    return new EveryController(top, new String(cells), entities);
  }

  /** {@code keys} are separated by semicolons. */
  public EveryController with(String type, String keys) {
    return new EveryController(
        top,
        map,
        entities + "[[entity]]\ntype = '" + type + "'\n" + keys.replace(";", "\n") + "\n");
  }

  public Played under(ControllerKind controller) {
    return Played.of(
        "preset = 'plain'\n" + top.replace(";", "\n") + "\nmap = '''\n" + map + "'''\n" + entities,
        controller);
  }

  public EveryController always(String expression) {
    Catalog.CONTROLLERS.forEach(
        controller -> under(controller).assertAlways(expression, 0, controller.name()));
    return this;
  }

  public EveryController atTheEnd(String expression) {
    for (ControllerKind controller : Catalog.CONTROLLERS) {
      Played played = under(controller);
      played.assertAlways(expression, played.rows().size() - 1, controller.name());
    }
    return this;
  }

  /** Checks the smallest y that the feet reach from some tick on. */
  public void risesTo(double y, double within, int from) {
    for (ControllerKind controller : Catalog.CONTROLLERS) {
      assertEquals(
          y,
          under(controller).all("player.y").skip(from).min().orElseThrow(),
          within,
          controller.name());
    }
  }
}
