package game;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Solid;
import foothold.api.Solids;
import foothold.api.Vector2;
import foothold.technique.collision.TileRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The tiles of level.txt. # is solid, = is a one-way platform, H is a ladder, and | is a rope. */
public class Level implements Solids {
  /** A tile that blocks. A one-way tile stops only the bottom of a body. */
  record Tile(Box shape, boolean isOneWay, boolean isLadderTop) implements Solid {
    @Override
    public boolean stops(Side bodySide) {
      return !isOneWay || bodySide == Side.BOTTOM;
    }

    @Override
    public boolean canBeDroppedThrough() {
      return isOneWay;
    }

    @Override
    public boolean isFullySolid() {
      return !isOneWay;
    }
  }

  private final List<String> rows;

  private Level(List<String> rows) {
    this.rows = rows;
  }

  public static Level load() {
    try (InputStream file = Level.class.getResourceAsStream("/level.txt")) {
      return new Level(
          new String(file.readAllBytes(), StandardCharsets.UTF_8).lines().toList());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  int width() {
    return rows.get(0).length();
  }

  int height() {
    return rows.size();
  }

  /** Everything outside the level is empty. */
  char at(int column, int row) {
    boolean inside =
        row >= 0 && row < height() && column >= 0 && column < rows.get(row).length();
    return inside ? rows.get(row).charAt(column) : '.';
  }

  boolean canClimb(int column, int row) {
    return at(column, row) == 'H' || at(column, row) == '|';
  }

  /** Whether a box is clear of everything but one-way tiles. */
  boolean hasRoomFor(Box box) {
    return in(box).stream()
        .noneMatch(solid -> solid.isFullySolid() && solid.box().overlaps(box));
  }

  @Override
  public List<Tile> along(Box box, Vector2 step) {
    TileRange range = TileRange.of(box.stretched(step).grown(2 * Box.TOUCH), width(), height());
    List<Tile> tiles = new ArrayList<>();
    for (int row = range.top(); row <= range.bottom(); row++) {
      for (int column = range.left(); column <= range.right(); column++) {
        char glyph = at(column, row);
        // The top of a ladder can be stood on. The rest of it blocks nothing.
        boolean isLadderTop = glyph == 'H' && at(column, row - 1) != 'H';
        if (glyph == '#' || glyph == '=' || isLadderTop) {
          tiles.add(new Tile(new Box(column, row, column + 1, row + 1), glyph != '#', isLadderTop));
        }
      }
    }
    return tiles;
  }
}
