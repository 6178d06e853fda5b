package foothold.simulation;

import foothold.input.Input;
import foothold.scene.Lane;
import foothold.scene.Scene;
import foothold.scene.Take;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A take and the reels it gives, kept in step. When the past changes, it is replayed. */
final class Film {
  /** A replay of up to this many ticks, over all lanes, is left to finish when a slider moves again. */
  static final int QUICK = 4000;

  private final Scene scene;
  private final Worker worker;
  private List<Lane> lanes;
  private Take take;
  private int end;
  private List<Reel> reels;
  private boolean opening;
  private boolean finishing;
  private @Nullable Runnable next;

  Film(Scene scene, Worker worker) {
    this.scene = scene;
    this.worker = worker;
    this.lanes = scene.lanes();
    this.take = scene.take();
    // Tick 0 is on show while a long demo is worked out.
    this.reels = shoot(scene, lanes, take, 0, 0, Reel.NEAR);
    replace(take, scene.ticks(), 0);
    opening = true;
  }

  void replace(Take newTake, int newEnd, int cursor) {
    replace(newTake, newEnd, cursor, Reel.NEAR);
  }

  private void replace(Take newTake, int newEnd, int cursor, int near) {
    opening = false;
    finishing = false;
    next = null;
    take = newTake;
    end = newEnd;
    List<Lane> wanted = lanes;
    worker.startAndWait(() -> shoot(scene, wanted, newTake, newEnd, cursor, near), made -> {
      reels = made;
      if (next != null) {
        next.run();
      }
    });
  }

  private static List<Reel> shoot(
      Scene scene, List<Lane> lanes, Take take, int end, int cursor, int near) {
    return lanes.stream()
        .map(lane -> Reel.of(scene, lane, take, end, cursor, near))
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
      replace(edited, end, cursor, end > 2 * Reel.NEAR ? 1 : Reel.NEAR);
      finishing = end * lanes.size() <= QUICK;
    }
  }

  /** While the opening demo is being worked out, the reels on show can play it a tick at a time. */
  boolean canGoOnFrom(int cursor) {
    return !isBusy() || (opening && cursor < reels.get(0).rows().size());
  }

  void playAheadTo(int tick) {
    if (opening && tick == reels.get(0).rows().size()) {
      reels.forEach(reel -> reel.extend(take, tick));
    }
  }

  /** Plays one more tick. */
  void record(Input input) {
    end++;
    take = take.with(take.inputs().recording(end, input));
    reels.forEach(reel -> reel.extend(take, end));
  }

  /** Makes sure that the frames of a tick are there, or on their way. */
  void fetch(int cursor) {
    if (!isBusy() && (!reels.get(0).hasFrame(cursor) || reels.get(0).isRough())) {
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

  List<Reel> reels() {
    return reels;
  }

  Take take() {
    return take;
  }

  int end() {
    return end;
  }
}
