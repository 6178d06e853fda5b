package foothold.engine.simulation;

import foothold.engine.input.Input;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A take and the history that it gives in each lane, kept in step. When the past changes, it is replayed. */
final class ReplayCache {
  /** A replay of up to this many ticks, over all lanes, is left to finish when a slider moves again. */
  static final int QUICK = 4000;

  private final Scene scene;
  private final Worker worker;
  private List<Lane> lanes;
  private Take take;
  private int end;
  private List<LaneHistory> histories;
  private boolean opening;
  private boolean finishing;
  private @Nullable Runnable next;

  ReplayCache(Scene scene, Worker worker) {
    this.scene = scene;
    this.worker = worker;
    this.lanes = scene.lanes();
    this.take = scene.take();
    // Tick 0 is on show while a long demo is worked out.
    this.histories = shoot(scene, lanes, take, 0, 0, LaneHistory.NEAR);
    replace(take, scene.ticks(), 0);
    opening = true;
  }

  void replace(Take newTake, int newEnd, int cursor) {
    replace(newTake, newEnd, cursor, LaneHistory.NEAR);
  }

  private void replace(Take newTake, int newEnd, int cursor, int near) {
    opening = false;
    finishing = false;
    next = null;
    take = newTake;
    end = newEnd;
    List<Lane> wanted = lanes;
    worker.startAndWait(() -> shoot(scene, wanted, newTake, newEnd, cursor, near), made -> {
      histories = made;
      if (next != null) {
        next.run();
      }
    });
  }

  private static List<LaneHistory> shoot(
      Scene scene, List<Lane> lanes, Take take, int end, int cursor, int near) {
    return lanes.stream()
        .map(lane -> LaneHistory.of(scene, lane, take, end, cursor, near))
        .toList();
  }

  void recast(List<Lane> newLanes, Take newTake, int newEnd, int cursor) {
    newLanes.forEach(lane -> Replay.checkFits(scene, lane));
    lanes = newLanes;
    replace(newTake, newEnd, cursor);
  }

  /** An edit to ticks that have not been played yet needs no replay. A long take gets its path first, and its frames after. */
  void edit(Take edited, int fromTick, int cursor) {
    if (fromTick > end && !isBusy()) {
      take = edited;
    } else if (isBusy() && finishing) {
      // Were each move of a slider to cancel the last, nothing would be drawn until the drag
      // stopped.
      take = edited;
      next = () -> edit(take, 0, cursor);
    } else {
      replace(edited, end, cursor, end > 2 * LaneHistory.NEAR ? 1 : LaneHistory.NEAR);
      finishing = end * lanes.size() <= QUICK;
    }
  }

  /** While the opening demo is being worked out, the histories on show can play it a tick at a time. */
  boolean canGoOnFrom(int cursor) {
    return !isBusy() || (opening && cursor < histories.get(0).rows().size());
  }

  void playAheadTo(int tick) {
    if (opening && tick == histories.get(0).rows().size()) {
      histories.forEach(history -> history.extend(take, tick));
    }
  }

  /** Plays one more tick. */
  void record(Input input) {
    end++;
    take = take.with(take.inputs().recording(end, input));
    histories.forEach(history -> history.extend(take, end));
  }

  /** Makes sure that the frames of a tick are there, or on their way. */
  void fetch(int cursor) {
    if (!isBusy() && (!histories.get(0).hasFrame(cursor) || histories.get(0).isRough())) {
      replace(take, end, cursor);
    }
  }

  void cancel() {
    worker.cancel();
  }

  boolean isBusy() {
    return worker.isBusy();
  }

  List<Lane> lanes() {
    return lanes;
  }

  List<LaneHistory> histories() {
    return histories;
  }

  Take take() {
    return take;
  }

  int end() {
    return end;
  }
}
