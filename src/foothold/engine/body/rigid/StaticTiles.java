package foothold.engine.body.rigid;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import foothold.engine.world.Collider;
import foothold.engine.world.TileMap;
import foothold.engine.world.World;
import foothold.technique.oneway.Openings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;

/** The map, as fixtures on one static body. */
final class StaticTiles {
  /** Further than any body can go in one step. */
  private static final double AHEAD = 3;

  private final World level;
  private final Terrain terrain;
  private final Body body;
  private final List<List<Vector2>> outlines;
  private final Set<Integer> added = new LinkedHashSet<>();

  // region terrain
  StaticTiles(World level, Terrain terrain, org.jbox2d.dynamics.World engine) {
    this.level = level;
    this.terrain = terrain;
    body = engine.createBody(new BodyDef()); // static, unless told otherwise
    outlines = terrain.outlines(level.map());
    for (List<Vector2> outline : outlines) {
      Vec2[] corners = outline.stream().map(JBox2D::toEngine).toArray(Vec2[]::new);
      ChainShape chain = new ChainShape();
      chain.createLoop(corners, corners.length);
      body.createFixture(chain, 0);
    }
  }
  // endregion

  // region boxes
  /** A fixture for each tile of a large map would take minutes, so each is made when something comes near. */
  void cover(Box mover) {
    Box area = mover.grown(AHEAD);
    TileMap map = level.map();
    for (int row = TileMap.cell(area.top()); row <= area.bottom(); row++) {
      for (int column = TileMap.cell(area.left()); column <= area.right(); column++) {
        Collider tile = terrain.isSeparate(map.at(column, row))
            ? map.collider(column, row, Openings.JUMP_THROUGH)
            : null;
        if (tile != null && added.add(tile.id())) {
          body.createFixture(JBox2D.shapeOf(tile.shape()), 0).setUserData(tile);
        }
      }
    }
  }

  // endregion

  void draw(Box area, Trace trace) {
    for (List<Vector2> outline : outlines) {
      if (outline.size() > 100 || Box.holding(outline).overlaps(area)) {
        trace.draw(Scenery.BODIES, new Mark.Loop(Ink.PLAIN, outline, false));
      }
    }
    for (Collider tile : level.near(area)) {
      if (tile.id() < 0 && terrain.isSeparate(level.map().at(tile.box().middle()))) {
        trace.draw(Scenery.BODIES, new Mark.Loop(Ink.PLAIN, tile.shape().corners(), false));
      }
    }
  }

  Body body() {
    return body;
  }
}
