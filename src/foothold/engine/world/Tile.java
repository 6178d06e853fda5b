package foothold.engine.world;

import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.Shape;
import foothold.api.Vector2;
import java.util.List;

/** A kind of map cell. A technique that needs its own, as ladders do, declares it. */
public record Tile(char glyph, String name, Material material, Solidity solidity, Shape shape) {
  private static final Box SQUARE = new Box(0, 0, 1, 1);

  public static final Tile EMPTY = square('.', "empty", Material.AIR, Solidity.NONE);
  public static final Tile SOLID = square('#', "solid", Material.ROCK, Solidity.FULL);
  public static final Tile RISING = slope('/', "slope rising to the right", 1);
  public static final Tile FALLING = slope('\\', "slope rising to the left", 0);

  /** How a tile blocks a body. */
  public enum Solidity {
    NONE,
    FULL,
    /** The highest of a stack of these can be stood on. Nothing else about it blocks. */
    TOP_OF_STACK,
    /** It can be entered from the sides that {@link PassThrough} allows. */
    PASS_THROUGH
  }

  public static Tile square(char glyph, String name, Material material, Solidity solidity) {
    return new Tile(glyph, name, material, solidity, SQUARE);
  }

  private static Tile slope(char glyph, String name, double peakX) {
    return new Tile(
        glyph,
        name,
        Material.ROCK,
        Solidity.FULL,
        Polygon.of(List.of(new Vector2(peakX, 0), new Vector2(1, 1), new Vector2(0, 1))));
  }
}
