package foothold.app.look;

import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.trace.Ink;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.paint.Color;

/**
 * The colours of everything that is drawn in code. Those that carry meaning start from Okabe and
 * Ito's set, which people with any common colour blindness can tell apart.
 */
public enum Palette {
  LIGHT,
  DARK;

  public static final Color BUG = Color.web("#e8562c");
  public static final Color FIX = Color.web("#00a878");

  private static final Map<String, String> CONTROLLERS =
      Map.of("kinematic", "#3d9be9", "velocity", "#e69f00", "servo", "#cc79a7", "force", "#8a6fd6");

  /** No built-in controller and no role has one of these. */
  private static final List<String> SPARE = List.of("#b9bd22", "#a0623a", "#7b8494", "#17b3c4");

  private Color pick(String light, String dark) {
    return Color.web(this == LIGHT ? light : dark);
  }

  /** It is the same throughout the book. A student's own controller has the last spare colour. */
  public static Color of(ControllerKind controller) {
    return Catalog.CONTROLLERS.contains(controller)
        ? Color.web(Objects.requireNonNull(CONTROLLERS.get(controller.name())))
        : spare(SPARE.size() - 1);
  }

  /** For a lane that cannot be told from the others by its controller or its role. */
  public static Color spare(int index) {
    return Color.web(SPARE.get(index % SPARE.size()));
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

  /** The links of a chain, which need a pale rim against a dark sky. */
  public Color chain() {
    return pick("#1f2937", "#dfe6f2");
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
