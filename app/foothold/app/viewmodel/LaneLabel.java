package foothold.app.viewmodel;

import foothold.app.look.Palette;
import foothold.app.model.SceneModel;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.LaneHistory;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/**
 * How a lane is known on screen.
 *
 * @param name what the scene calls it, which may be a secret
 * @param caption what to call it now
 */
public record LaneLabel(String name, String caption, Lane.Role role, Color colour) {
  /** One for each lane on the stage, in order. */
  static List<LaneLabel> allOf(SceneModel scene) {
    List<Lane> lanes =
        scene.session().histories().stream().map(LaneHistory::lane).toList();
    boolean byController = lanes.stream().map(Lane::controller).distinct().count() > 1;
    List<LaneLabel> labels = new ArrayList<>();
    int spares = 0;
    for (Lane lane : lanes) {
      Color own = byController || lane.role() == Lane.Role.NONE
          ? Palette.of(lane.controller())
          : lane.role() == Lane.Role.BUG ? Palette.BUG : Palette.FIX;
      boolean isFree =
          !scene.hidesLanes() && labels.stream().noneMatch(label -> label.colour.equals(own));
      labels.add(new LaneLabel(
          lane.name(),
          scene.caption(lane),
          scene.hidesLanes() || scene.isChanged(lane) ? Lane.Role.NONE : lane.role(),
          isFree ? own : Palette.spare(spares++)));
    }
    return labels;
  }

  /** Its role as a sign, so that colour is never the only way to tell. */
  public String sign() {
    return switch (role) {
      case NONE -> "";
      case BUG -> "✗";
      case FIX -> "✓";
    };
  }

  public String signedCaption() {
    return (sign() + " " + caption).strip();
  }
}
