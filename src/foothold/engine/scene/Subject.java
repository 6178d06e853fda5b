package foothold.engine.scene;

import foothold.api.Box;
import foothold.engine.expression.Schema;

/** What a scene puts on the stage: a level to play, or a diagram to drag. */
public sealed interface Subject permits Level, Figure {
  /** Everything that expressions and traces can read, in the order of the columns. */
  Schema schema();

  /** The area that there is something to see in. */
  Box bounds();
}
