package foothold.engine.catalog;

import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Lane;
import foothold.engine.tuning.Preset;
import java.util.List;
import java.util.stream.Stream;

/** The ways of splitting one lane into several. */
public enum Comparison {
  NONE("As the scene has it"),
  CONTROLLERS("By controller"),
  PRESETS("By preset"),
  BEFORE_AND_AFTER("Before and after my changes");

  private final String label;

  Comparison(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** The lanes to show in place of {@code lanes}, all made from {@code chosen}. */
  public List<Lane> split(
      List<Lane> lanes, Lane chosen, List<ControllerKind> controllers, List<Preset> presets) {
    return switch (this) {
      case NONE -> lanes;
      case CONTROLLERS ->
        controllers.stream()
            .map(controller -> chosen.with(controller).named(controller.name()))
            .toList();
      case PRESETS ->
        Stream.concat(Stream.of(chosen.preset()), presets.stream())
            .distinct()
            .limit(Lane.MOST)
            .map(preset -> chosen.with(preset).named(preset.name()))
            .toList();
      case BEFORE_AND_AFTER -> List.of(chosen.named("before").freeze(), chosen.named("after"));
    };
  }
}
