package foothold.engine.body.rigid;

import foothold.api.Box;
import java.util.List;

/** The shapes that together fill a box. */
@FunctionalInterface
public interface BodyShape {
  BodyShape BOX = box -> List.of(JBox2D.shapeOf(box));

  List<org.jbox2d.collision.shapes.Shape> shapes(Box box);
}
