package foothold.engine.scene;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Values;

/** What a callout points at, or a magnifier looks at. */
public sealed interface Anchor {
  /** Where it is on the tick that {@code row} is of. {@code player} is the body's box on that tick. */
  Box box(Values row, Box player);

  record OnPlayer() implements Anchor {
    @Override
    public Box box(Values row, Box player) {
      return player;
    }
  }

  /** An entity, which has a size, or a place, which has none. Either may move. */
  record At(Formula x, Formula y, Vector2 size) implements Anchor {
    @Override
    public Box box(Values row, Box player) {
      Vector2 corner = new Vector2(x.number(row), y.number(row));
      // An expression may divide by zero.
      return Box.at(Double.isFinite(corner.length()) ? corner : Vector2.ZERO, size);
    }
  }
}
