package foothold.app.look;

import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.scene.Lane;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.trace.Ink;
import java.util.List;
import javafx.scene.paint.Color;

/**
 * The colours of everything that is drawn in code. Those that carry meaning start from Okabe and
 * Ito's set, which people with any common colour blindness can tell apart.
 */
public enum Palette {
  LIGHT,
  DARK;

  private static final List<String> LANES =
      List.of("#3d9be9", "#e69f00", "#cc79a7", "#00a878", "#e8663c");

  public static Palette of(AppModel model) {
    return model.memory().preferences().dark() ? DARK : LIGHT;
  }

  private Color pick(String light, String dark) {
    return Color.web(this == LIGHT ? light : dark);
  }

  /** A controller keeps its colour from step to step, unless that would tell or hide something. */
  public static Color lane(SceneModel sceneModel, Lane lane) {
    List<Lane> lanes =
        sceneModel.session().histories().stream().map(LaneHistory::lane).toList();
    boolean byController = sceneModel.blindTrial().isEmpty()
        && lanes.stream().map(Lane::controller).distinct().count() == lanes.size();
    int index = byController
        ? Catalog.CONTROLLERS.size() - 1 - Catalog.CONTROLLERS.indexOf(lane.controller())
        : lanes.indexOf(lane);
    return Color.web(LANES.get(Math.floorMod(index, LANES.size())));
  }

  public Color ink(Ink ink) {
    return switch (ink) {
      case SUBJECT -> pick("#0072b2", "#56b4e9");
      case OBSTACLE -> pick("#57637a", "#9aa7bf");
      case GOOD -> pick("#00855f", "#2fd6a3");
      case BAD -> pick("#d5400a", "#ff7a45");
      case ACCENT -> pick("#f2c200", "#f0e442");
      case PLAIN -> pick("#1f2937", "#eef2f8");
      case FAINT -> pick("#7c8aa0", "#76839c");
    };
  }

  /** From cool to warm as {@code share} goes from 0 to 1. */
  public Color ramp(double share) {
    Color middle = pick("#b0459c", "#e08fd0");
    return share < 0.5
        ? ink(Ink.SUBJECT).interpolate(middle, 2 * share)
        : middle.interpolate(pick("#f08c00", "#ffc94d"), 2 * share - 1);
  }

  public Color paper() {
    return pick("#ffffff", "#0d1117");
  }

  public Color skyTop() {
    return pick("#c4e2f7", "#0e1630");
  }

  public Color skyBottom() {
    return pick("#f3f9fc", "#26355a");
  }

  public Color cloud() {
    return pick("#ffffffb0", "#ffffff10");
  }

  public Color farHills() {
    return pick("#d3e6ee", "#212e50");
  }

  public Color nearHills() {
    return pick("#bfdcdf", "#1a2642");
  }

  /** Laid over whatever is beyond the ends of the map. */
  public Color outside() {
    return pick("#46557030", "#00000060");
  }

  public Color rock() {
    return pick("#6f7d96", "#3f4b69");
  }

  public Color rockSeam() {
    return pick("#637089", "#36415c");
  }

  public Color rockEdge() {
    return pick("#434e65", "#66759c");
  }

  public Color grass() {
    return pick("#8fcf8a", "#5aa583");
  }

  public Color wood() {
    return pick("#c08f5a", "#a87c50");
  }

  public Color woodEdge() {
    return pick("#70502d", "#d9b589");
  }

  public Color ice() {
    return pick("#b4e1f5", "#6aa9cc");
  }

  public Color sticky() {
    return pick("#a5579b", "#b874b0");
  }

  public Color water() {
    return pick("#1f8fe04d", "#3aa0f055");
  }

  public Color smoke() {
    return pick("#8d99ad", "#aab4c8");
  }

  public Color spark() {
    return pick("#f07800", "#ffd34d");
  }

  public Color metal() {
    return pick("#b4bfd0", "#8794ad");
  }

  /** A barrier's force field. */
  public Color field() {
    return pick("#7a4fd0", "#b79cff");
  }

  public Color danger() {
    return pick("#e8663c", "#f07a52");
  }

  public Color brick() {
    return pick("#d9b48a", "#b8946c");
  }

  public Color gold() {
    return pick("#f7cf3d", "#f5d54f");
  }

  /** The outline of characters and pickups, dark on either sky. */
  public Color outline() {
    return pick("#1f2937", "#0a0f1c");
  }
}
