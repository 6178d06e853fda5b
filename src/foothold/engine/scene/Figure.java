package foothold.engine.scene;

import foothold.api.Box;
import foothold.engine.diagram.Diagram;
import foothold.engine.expression.Field;
import foothold.engine.expression.Schema;
import foothold.engine.tuning.Tuning;
import java.util.List;

/** A diagram as the subject of a scene. */
public record Figure(Diagram diagram) implements Subject {
  public List<Field<Tuning>> fields() {
    return diagram.fields().stream()
        .map(field -> field.<Tuning>under(diagram.name(), tuning -> tuning))
        .toList();
  }

  @Override
  public Schema schema() {
    return new Schema(fields());
  }

  @Override
  public Box bounds() {
    return diagram.view();
  }
}
