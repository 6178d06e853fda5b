package foothold.app.viewmodel;

import foothold.app.live.CodeRecorder;
import foothold.app.live.Recording;
import foothold.app.live.WatchedCode;
import foothold.app.model.AppModel;
import foothold.engine.catalog.Catalog;
import foothold.engine.input.TickRange;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which lines of the step's code ran on the tick at the cursor. */
public final class LiveCodeViewModel {
  /** A recording covers the stretch of this many ticks that the cursor is in. */
  private static final int STRETCH = 300;

  /**
   * What the blocks of code are marked from.
   *
   * @param excuse why there is no recording, if there is none
   * @param chosenLane the name of the lane that the reader has asked for
   */
  public record LiveCode(
      Optional<Recording> recording,
      String excuse,
      boolean hasTime,
      int tick,
      List<LaneLabel> lanes,
      Optional<String> chosenLane) {}

  private record Request(
      Scene scene, List<Lane> lanes, Take take, TickRange ticks, List<WatchedCode> code) {}

  public final ObservableValue<LiveCode> state;

  private final AppModel model;
  private final PanesViewModel panes;
  private final Background<Request, Optional<Recording>> recordings;

  /** A scene in which so much code runs that only the tick at the cursor is recorded. */
  private @Nullable Scene busyScene;

  private Optional<String> chosenLane = Optional.empty();

  LiveCodeViewModel(AppModel model, Publisher publish, PanesViewModel panes, Worker worker) {
    this.model = model;
    this.panes = panes;
    CodeRecorder recorder = new CodeRecorder();
    recordings = new Background<>(
        worker,
        asked -> recorder.record(
            asked.scene(), asked.lanes(), asked.take(), asked.ticks(), asked.code()));
    state = publish.of(this::state);
  }

  private LiveCode state() {
    Session session = model.session();
    List<Lane> lanes = session.lanes().stream()
        .filter(lane ->
            Catalog.CONTROLLERS.contains(lane.controller()) && lane.own().isEmpty())
        .toList();
    boolean isBusy = session.scene().equals(busyScene);
    if (panes.left() != PanesViewModel.Left.TEXT_WITH_CODE
        && panes.left() != PanesViewModel.Left.CODE_ONLY) {
      return none("");
    } else if (model.sceneModel().isBlind() || model.sceneModel().prediction().isOpen()) {
      return none("The lines that run are marked once you have guessed.");
    } else if (session.isPlaying() && (session.isLive() || isBusy)) {
      return none("Pause (P) to see which lines ran.");
    } else if (lanes.isEmpty()) {
      return none("These lines are marked only in a lane that runs none of your own code.");
    }
    int length = isBusy ? 1 : STRETCH;
    int first = session.cursor() / length * length;
    TickRange ticks = new TickRange(first, Math.min(session.end(), first + length - 1));
    Optional<Optional<Recording>> answer = recordings.current(
        new Request(session.scene(), lanes, session.take(), ticks, codeOfStep()));
    if (answer.filter(Optional::isEmpty).isPresent()) {
      busyScene = session.scene();
    }
    List<String> names = lanes.stream().map(Lane::name).toList();
    return new LiveCode(
        answer.flatMap(Function.identity()),
        "Finding out which lines run…",
        session.hasTime(),
        session.cursor(),
        LaneLabel.allOf(model.sceneModel()).stream()
            .filter(label -> names.contains(label.name()))
            .toList(),
        chosenLane.filter(names::contains));
  }

  private static LiveCode none(String excuse) {
    return new LiveCode(Optional.empty(), excuse, false, 0, List.of(), Optional.empty());
  }

  private List<WatchedCode> codeOfStep() {
    return model.reader().step().stream()
        .flatMap(step -> step.quotes().values().stream())
        .flatMap(
            quote -> Stream.concat(Stream.ofNullable(quote.pitfall()), Stream.of(quote.code())))
        .map(WatchedCode::of)
        .distinct()
        .toList();
  }

  public void chooseLane(LaneLabel lane) {
    chosenLane = Optional.of(lane.name());
  }

  public void pauseAt(int tick) {
    model.session().setPlaying(false);
    model.session().seek(tick);
  }
}
