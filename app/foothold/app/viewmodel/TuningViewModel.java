package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Comparison;
import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Question;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Fan;
import foothold.engine.tuning.Preset;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.value.ObservableValue;

/** The sliders, and the pickers that say which lanes they reach. */
public final class TuningViewModel {
  /**
   * Which controls the inspector has. They are made afresh when this changes.
   *
   * @param lanes the names of those that the sliders can reach
   */
  public record Contents(
      Scene scene,
      List<String> lanes,
      int laneCount,
      Comparison comparison,
      boolean hidesLanes,
      boolean hidesSliders,
      List<ControllerKind> controllers,
      List<Preset> presets) {
    public boolean hasTime() {
      return scene.subject() instanceof Level;
    }
  }

  /** The lanes that the sliders reach, and what each one's stand at. */
  private record Reached(
      List<Lane> lanes, List<Tuning> tunings, boolean hidesLanes, Optional<Tunable<?>> swept) {
    TunableState stateOf(Tunable<?> tunable) {
      List<Tuning> affected = new ArrayList<>();
      boolean isChanged = false;
      for (int index = 0; index < lanes.size(); index++) {
        isChanged |= tunings.get(index).differs(lanes.get(index).tuning(), tunable);
        if (Catalog.applies(tunable, lanes.get(index).controller())) {
          affected.add(tunings.get(index));
        }
      }
      boolean isIdle = affected.isEmpty() && !hidesLanes;
      return new TunableState(
          tunable.label() + (isIdle ? ": does not apply" : ""),
          affected.isEmpty() ? tunings : affected,
          isIdle,
          isChanged,
          swept.equals(Optional.of(tunable)));
    }

    List<String> differences() {
      Tuning preset = lanes.get(0).preset().tuning();
      Tuning now = tunings.get(0);
      return Catalog.tunables(Catalog.FEATURES).stream()
          .filter(tunable -> tunable.link() == null && now.differs(preset, tunable))
          .map(tunable -> tunable.label() + ": " + preset.setting(tunable).label() + " → "
              + now.setting(tunable).label())
          .toList();
    }
  }

  public final ObservableValue<Contents> contents;

  /** The name of the one lane that the sliders reach, if they do not reach all. */
  public final ObservableValue<Optional<String>> scope;

  public final ObservableValue<List<ControllerKind>> controllers;
  public final ObservableValue<List<Preset>> presets;

  /** A line for each value that is not as the preset has it. */
  public final ObservableValue<List<String>> differences;

  public final ObservableValue<Boolean> canUndo;
  public final ObservableValue<Boolean> canRedo;

  /** The sliders that stay on screen while presenting. */
  public final ObservableValue<List<Tunable<?>>> pinned;

  private final AppModel model;
  private final ObservableValue<Reached> reached;

  TuningViewModel(AppModel model, Publisher publish, BooleanSupplier presenting) {
    this.model = model;
    contents = publish.of(() -> new Contents(
        model.session().scene(),
        model.session().lanes().stream()
            .filter(lane -> !lane.frozen())
            .map(Lane::name)
            .toList(),
        model.session().lanes().size(),
        scene().comparison(),
        scene().hidesLanes(),
        scene().prediction().hides(Question.Giveaway.SLIDERS),
        model.offerings().controllers(),
        model.offerings().presets()));
    reached = publish.of(() -> new Reached(
        scene().inScope(),
        scene().inScope().stream().map(model.session()::tuning).toList(),
        scene().hidesLanes(),
        scene().sweeper().tunable()));
    scope = publish.of(() -> scene().scope());
    controllers = reached.map(now -> now.lanes().stream().map(Lane::controller).toList());
    presets = reached.map(now -> now.lanes().stream().map(Lane::preset).toList());
    differences = reached.map(Reached::differences);
    canUndo = publish.of(() -> scene().history().canUndo());
    canRedo = publish.of(() -> scene().history().canRedo());
    pinned = publish.of(
        () -> presenting.getAsBoolean() && !scene().prediction().hides(Question.Giveaway.SLIDERS)
            ? scene().view().pinned()
            : List.of());
  }

  private SceneModel scene() {
    return model.sceneModel();
  }

  public ObservableValue<TunableState> stateOf(Tunable<?> tunable) {
    return reached.map(now -> now.stateOf(tunable));
  }

  public void set(Setting<?> setting) {
    scene().tune(List.of(setting));
  }

  public void reset(Tunable<?> tunable) {
    scene().reset(tunable);
  }

  public void resetAll() {
    scene().resetAll();
  }

  public boolean canSweep(Tunable<?> tunable) {
    return model.session().hasTime() && Fan.canSweep(tunable);
  }

  public void toggleSweep(Tunable<?> tunable) {
    scene().sweeper().toggle(tunable);
  }

  public boolean isPinned(Tunable<?> tunable) {
    return scene().view().pinned().contains(tunable);
  }

  public void togglePin(Tunable<?> tunable) {
    scene().view().togglePin(tunable);
  }

  public void setScope(Optional<String> lane) {
    scene().setScope(lane.orElse(null));
  }

  public void use(ControllerKind controller) {
    model.attempt(() -> scene().change(lane -> lane.with(controller)));
  }

  public void use(Preset preset) {
    scene().use(preset);
  }

  public void undo() {
    scene().history().undo();
  }

  public void redo() {
    scene().history().redo();
  }

  /** That of the lane whose values the sliders show. */
  public Tuning tuning() {
    return model.session().tuning(scene().chosen());
  }

  public void keepAsPreset(String name) {
    model.offerings().keep(name, scene().chosen(), tuning());
  }
}
