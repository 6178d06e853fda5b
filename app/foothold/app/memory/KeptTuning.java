package foothold.app.memory;

import foothold.content.files.Change;
import java.util.List;
import java.util.Map;

/** How one scene was left: the lanes that were recast, by name, and the sliders that were moved. */
public record KeptTuning(Map<String, Cast> lanes, List<Change> changes) {
  public static final KeptTuning NONE = new KeptTuning(Map.of(), List.of());

  /** A lane's controller and preset, by name. */
  public record Cast(String controller, String preset) {}
}
