package foothold.api;

import java.util.List;

/** The level, as collision sees it. */
public interface Solids {
  /** Everything that a box might meet during a step. It may include some that the box will miss. */
  List<? extends Solid> along(Box box, Vector2 step);

  /** Everything in or touching an area. */
  default List<? extends Solid> in(Box area) {
    return along(area, Vector2.ZERO);
  }
}
