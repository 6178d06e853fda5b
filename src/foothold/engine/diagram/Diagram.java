package foothold.engine.diagram;

import foothold.api.Box;
import foothold.engine.expression.Field;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;

/** A function from tunables to a picture. It has no time and no memory. */
public interface Diagram {
  /** Its name in scene files, and the prefix of its fields. */
  String name();

  /** The part of the plane that it draws in. */
  Box view();

  List<Tunable<?>> tunables();

  List<Field<Tuning>> fields();

  void draw(Tuning tuning, Trace trace);
}
