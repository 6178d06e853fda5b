package foothold.app.model;

import foothold.app.memory.Memory;
import foothold.content.files.Change;
import foothold.content.files.Presets;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Preset;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The controllers and presets on offer: the built-in ones, and the user's own. */
public final class Offerings {
  private static final int LONGEST_NAME = 40;

  private final Memory memory;
  private @Nullable ControllerKind own;
  private Map<String, Map<String, String>> presetsMadeFrom = Map.of();
  private List<Preset> presets = Presets.ALL;

  Offerings(Memory memory) {
    this.memory = memory;
  }

  public List<ControllerKind> controllers() {
    return Stream.concat(Catalog.CONTROLLERS.stream(), Stream.ofNullable(own)).toList();
  }

  void setOwn(ControllerKind controller) {
    own = controller;
  }

  public List<Preset> presets() {
    if (!presetsMadeFrom.equals(memory.presets())) {
      presetsMadeFrom = Map.copyOf(memory.presets());
      presets = Stream.concat(
              Presets.ALL.stream(),
              memory.presets().entrySet().stream()
                  .map(kept -> preset(kept.getKey(), kept.getValue())))
          .toList();
    }
    return presets;
  }

  private static Preset preset(String name, Map<String, String> values) {
    List<Tunable<?>> known = Catalog.tunables(Catalog.FEATURES);
    return new Preset(
        name,
        "One of your own.",
        values.entrySet().stream()
            .flatMap(
                value -> new Change(0, "", value.getKey(), value.getValue()).among(known).stream())
            .<Setting<?>>map(Edit::setting)
            .toList());
  }

  /** Keeps how a lane feels under a name. A pitfall that the scene switched on is left behind. */
  public void keep(String name, Lane lane, Tuning tuning) {
    if (name.isBlank()
        || name.length() > LONGEST_NAME
        || Presets.ALL.stream().anyMatch(preset -> preset.name().equals(Spelling.fold(name)))) {
      throw new BadInput(
          Place.of("preset"),
          "give it a name of up to " + LONGEST_NAME + " letters that no built-in preset has");
    }
    Map<String, String> values = new TreeMap<>();
    for (Tunable<?> tunable : Tunable.stored(Catalog.tunables(Catalog.FEATURES))) {
      boolean changed = tuning.differs(lane.tuning(), tunable);
      Tuning from =
          changed || !(tunable instanceof Choice) ? tuning : lane.preset().tuning();
      if (changed || from.differs(Tuning.STANDARD, tunable)) {
        values.put(tunable.key(), from.setting(tunable).exactly());
      }
    }
    memory.keepPreset(name, values);
  }
}
