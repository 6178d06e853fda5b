package foothold.app.stage.overlays;

import foothold.api.Box;
import foothold.app.stage.art.Viewport;
import java.util.List;

/** How a picture came out: what part of the world it shows, and where its words went. */
public record Layout(Viewport viewport, List<Placed> labels) {
  /**
   * A label or a panel, in pixels.
   *
   * @param isInTheWay whether it covers the player, something that is pointed at, or another label, for
   *     want of room
   */
  public record Placed(String text, Box box, boolean isInTheWay) {}
}
