package foothold.app.model;

import foothold.app.memory.KeptTuning;
import foothold.app.memory.Memory;
import foothold.content.files.Change;
import foothold.engine.catalog.Comparison;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.tuning.Tunable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps each scene's tuning for the next time that it is opened. */
record Tunings(Memory memory, Offerings offerings) {
  void keep(Path file, SceneModel sceneModel) {
    Scene scene = sceneModel.session().scene();
    // Lanes that were shuffled or split are not the scene's own.
    if (sceneModel.blindTrial().isPresent() || sceneModel.comparison() != Comparison.NONE) {
      return;
    }
    Map<String, KeptTuning.Cast> recast = new TreeMap<>();
    sceneModel.session().lanes().stream()
        .filter(lane -> !scene.lanes().contains(lane))
        .forEach(lane -> recast.put(
            lane.name(),
            new KeptTuning.Cast(lane.controller().name(), lane.preset().name())));
    memory.keepTuning(
        Memory.keyOf(file),
        new KeptTuning(
            recast, sceneModel.session().ownEdits().stream().map(Change::of).toList()));
  }

  /** Whatever the scene no longer has is passed over. */
  void restore(Path file, SceneModel sceneModel) {
    KeptTuning kept = memory.tuning(Memory.keyOf(file));
    List<Tunable<?>> known = sceneModel.tunables();
    sceneModel.beginWith(
        lane -> recast(lane, kept.lanes().get(lane.name()), sceneModel.session().scene()),
        kept.changes().stream().flatMap(change -> change.among(known).stream()).toList());
  }

  void forget(Path file) {
    memory.keepTuning(Memory.keyOf(file), KeptTuning.NONE);
  }

  private Lane recast(Lane lane, KeptTuning.@Nullable Cast kept, Scene scene) {
    if (kept == null) {
      return lane;
    }
    return lane.with(offerings.controllers().stream()
            .filter(kind -> kind.name().equals(kept.controller()) && Replay.fits(scene, kind))
            .findFirst()
            .orElse(lane.controller()))
        .with(offerings.presets().stream()
            .filter(preset -> preset.name().equals(kept.preset()))
            .findFirst()
            .orElse(lane.preset()));
  }
}
