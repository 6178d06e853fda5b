package foothold.app.model;

import foothold.api.Box;
import foothold.content.files.Presets;
import foothold.engine.catalog.Catalog;
import foothold.engine.catalog.Comparison;
import foothold.engine.controller.ControllerKind;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Question;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Show;
import foothold.engine.simulation.Fan;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import foothold.engine.tuning.Preset;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One scene on the stage: its session, how it is split into lanes, and which lane the sliders reach. */
public final class SceneModel {
  private final Session session;
  private final ViewOptions view;
  private final Sweeper sweeper;
  private final Offerings offerings;
  private final Prediction prediction;
  private final LaneDifferences differences;
  private final Optional<Box> frame;
  private final History<Setup> history = new History<>(this::setup, this::restore);
  private List<Lane> unsplit;
  private Comparison comparison = Comparison.NONE;
  private UnaryOperator<Lane> ownCode = lane -> lane;
  private @Nullable String scope;
  private @Nullable BlindTrial blindTrial;

  /** All that undo brings back. */
  record Setup(List<Lane> unsplit, Comparison comparison, List<Lane> lanes, List<Tuning> tunings) {}

  SceneModel(Scene scene, Scene original, Worker worker, Offerings offerings) {
    this.offerings = offerings;
    scene.lanes().forEach(lane -> Replay.checkFits(scene, lane));
    session = new Session(scene, original, worker);
    view = new ViewOptions(scene.show());
    prediction = new Prediction(session);
    sweeper = new Sweeper(worker.another(), scene.show().sweep());
    unsplit = scene.lanes();
    differences = new LaneDifferences(scene, tunables());
    frame = SceneFrame.of(scene);
    // Solving such a challenge in all lanes at once would wipe out what the scene compares.
    scene.challenges().stream()
        .filter(challenge -> differences.includeAny(challenge.tunables()))
        .findFirst()
        .ifPresent(challenge -> scope = challenge.lane());
    if (scene.show().extras().contains(Show.Extra.BLIND)) {
      shuffle();
    }
  }

  /** Begins a new blind trial. */
  public void shuffle() {
    BlindTrial trial = new BlindTrial(session.scene().lanes(), new Random());
    session.split(trial.lanes(), chosen());
    blindTrial = trial;
    unsplit = trial.lanes();
    comparison = Comparison.NONE;
    scope = null;
  }

  /** Picks up where an earlier visit left off. */
  void beginWith(UnaryOperator<Lane> recast, List<Edit> edits) {
    recast(session.lanes().stream().map(recast).toList());
    session.beginWith(edits);
  }

  /** Takes up where another model of the same scene is, after an edit to the level. */
  void carryOn(SceneModel earlier) {
    session.carryOn(earlier.session);
    view.copy(earlier.view);
    unsplit = earlier.unsplit;
    comparison = earlier.comparison;
    scope = earlier.scope;
    blindTrial = earlier.blindTrial;
    ownCode = earlier.ownCode;
  }

  /** Puts a newly compiled controller wherever its forerunner was. */
  void replaceOwn(ControllerKind own) {
    replaceTechniques(
        lane -> Catalog.CONTROLLERS.contains(lane.controller()) ? lane : lane.with(own));
  }

  /** Changes whose code the lanes run. Undo and Reset keep to the latest code. */
  void replaceTechniques(UnaryOperator<Lane> swap) {
    ownCode = swap;
    unsplit = unsplit.stream().map(swap).toList();
    recast(session.lanes().stream().map(swap).toList());
  }

  public void compare(Comparison wanted) {
    history.record(() -> split(wanted));
  }

  private void split(Comparison wanted) {
    Lane from = chosen();
    Lane base = comparison == Comparison.NONE ? from : unsplit.get(0);
    session.split(wanted.split(unsplit, base, offerings.controllers(), offerings.presets()), from);
    comparison = wanted;
    scope = null;
  }

  /** Gives the lanes in scope another controller or preset. */
  public void change(UnaryOperator<Lane> change) {
    List<Lane> changed = session.lanes().stream()
        .map(lane -> inScope().contains(lane) ? change.apply(lane) : lane)
        .toList();
    history.record(() -> recast(changed));
  }

  /** One's own preset also overrules the scene and the sliders, so that it feels as it did when kept. */
  public void use(Preset preset) {
    change(lane -> lane.with(preset));
    if (!Presets.ALL.contains(preset)) {
      history.record(() -> inScope()
          .forEach(
              lane -> session.retune(lane, lane.tuning().with(preset.settings()), tunables())));
    }
  }

  private void recast(List<Lane> changed) {
    if (!changed.equals(session.lanes())) {
      session.recast(changed);
    }
    if (comparison == Comparison.NONE) {
      unsplit = changed;
    }
  }

  public void tune(List<? extends Setting<?>> settings) {
    history.record(() -> session.tune(settings, scope));
  }

  public void reset(Tunable<?> tunable) {
    history.record(() -> session.reset(List.of(tunable), scope));
  }

  /** Puts every slider, controller and preset back as the scene has it. */
  public void resetAll() {
    history.record(() -> {
      session.reset(tunables(), null);
      List<Lane> original =
          withLatestCode(blindTrial == null ? session.scene().lanes() : blindTrial.lanes());
      if (!original.equals(unsplit) || comparison != Comparison.NONE) {
        unsplit = original;
        split(comparison);
      }
    });
  }

  private List<Lane> withLatestCode(List<Lane> lanes) {
    return lanes.stream().map(ownCode).toList();
  }

  private Setup setup() {
    return new Setup(
        unsplit,
        comparison,
        session.lanes(),
        session.lanes().stream().map(session::tuning).toList());
  }

  private void restore(Setup setup) {
    scope = setup.comparison() == comparison ? scope : null;
    comparison = setup.comparison();
    recast(withLatestCode(setup.lanes()));
    unsplit = withLatestCode(setup.unsplit());
    for (int index = 0; index < setup.lanes().size(); index++) {
      session.retune(session.lanes().get(index), setup.tunings().get(index), tunables());
    }
  }

  /** Every tunable that this scene has. */
  public List<Tunable<?>> tunables() {
    return Catalog.tunables(Catalog.features(session.scene().subject()));
  }

  /** Stops whatever is being worked out for it. */
  void close() {
    session.close();
    sweeper.close();
  }

  /** A demo may play in slow motion, but nobody wants to start playing in it. */
  public void takeOver() {
    if (session.isDemo() && view.speed() == session.scene().show().speed()) {
      view.setSpeed(1);
    }
    session.takeOver();
  }

  /** The lanes that the sliders reach. */
  public List<Lane> inScope() {
    return session.lanes().stream()
        .filter(lane -> !lane.frozen() && (scope == null || scope.equals(lane.name())))
        .toList();
  }

  /** The lane whose values the sliders show. */
  public Lane chosen() {
    return inScope().get(0);
  }

  /** What to call a lane on screen. */
  public String caption(Lane lane) {
    if (blindTrial != null && comparison == Comparison.NONE) {
      return blindTrial.isRevealed() ? lane.name() + ": " + blindTrial.identity(lane) : lane.name();
    }
    boolean isLettered = comparison == Comparison.NONE
        && session.lanes().size() > 1
        && prediction.question().hidden().contains(Question.Giveaway.NAMES);
    String letter = Character.toString(
        'A' + Math.max(0, session.lanes().stream().map(Lane::name).toList().indexOf(lane.name())));
    if (hidesLanes()) {
      return "Lane " + letter;
    }
    return (isLettered ? letter + ": " : "")
        + Captions.of(lane, session.lanes())
        + (lane.own().isEmpty() || lane.name().equals(Practice.YOURS) ? "" : " (your code)")
        + (isChanged(lane) ? " (changed)" : "");
  }

  /** Whether the user has changed the very thing that the lane is there to show. */
  public boolean isChanged(Lane lane) {
    return comparison == Comparison.NONE && differences.areChangedIn(lane, session);
  }

  /** Whether a blind trial or a prediction needs it kept secret which lane is which. */
  public boolean hidesLanes() {
    return isBlind() || prediction.hides(Question.Giveaway.NAMES);
  }

  /** The part of the level to show, unless that is left to the camera. */
  public Optional<Box> frame() {
    return frame;
  }

  /** Whether a blind trial is waiting for its guesses. */
  public boolean isBlind() {
    return blindTrial != null && !blindTrial.isRevealed();
  }

  public Prediction prediction() {
    return prediction;
  }

  public History<?> history() {
    return history;
  }

  public Optional<BlindTrial> blindTrial() {
    return Optional.ofNullable(blindTrial);
  }

  public Session session() {
    return session;
  }

  public Sweeper sweeper() {
    return sweeper;
  }

  /** The fans of paths to draw. They would give a prediction or a blind trial away. */
  public List<Fan> fans() {
    return prediction.isOpen() || isBlind() ? List.of() : sweeper.fans(session);
  }

  public ViewOptions view() {
    return view;
  }

  public Comparison comparison() {
    return comparison;
  }

  /** The name of the one lane that the sliders reach, if they do not reach all. */
  public Optional<String> scope() {
    return Optional.ofNullable(scope);
  }

  public void setScope(@Nullable String laneName) {
    scope = laneName;
  }
}
