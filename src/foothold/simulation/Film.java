package foothold.simulation;

import foothold.input.Input;
import foothold.scene.Lane;
import foothold.scene.Scene;
import foothold.scene.Take;
import java.util.List;

/** A take and the reels it gives, kept in step. When the past changes, it is replayed. */
final class Film {
  /** A replay of up to this many ticks, over all lanes, is quick enough to do at once. */
  static final int QUICK = 4000;

  private final Scene scene;
  private final Worker worker;
  private List<Lane> lanes;
  private Take take;
  private int end;
  private List<Reel> reels;

  Film(Scene scene, Worker worker) {
    this.scene = scene;
    this.worker = worker;
    this.lanes = scene.lanes();
    this.take = scene.take();
    // Tick 0 is on show while a long demo is worked out.
    this.reels = shoot(scene, lanes, take, 0, 0);
    replace(take, scene.ticks(), 0);
  }

  void replace(Take newTake, int newEnd, int cursor) {
    take = newTake;
    end = newEnd;
    List<Lane> wanted = lanes;
    if (end * lanes.size() <= QUICK) {
      worker.cancel();
      reels = shoot(scene, wanted, newTake, newEnd, cursor);
    } else {
      worker.start(() -> shoot(scene, wanted, newTake, newEnd, cursor), made -> reels = made);
    }
  }

  private static List<Reel> shoot(Scene scene, List<Lane> lanes, Take take, int end, int cursor) {
    return lanes.stream().map(lane -> Reel.of(scene, lane, take, end, cursor)).toList();
  }

  void recast(List<Lane> newLanes, Take newTake, int newEnd, int cursor) {
    newLanes.forEach(lane -> Replay.checkFits(scene, lane));
    lanes = newLanes;
    replace(newTake, newEnd, cursor);
  }

  /** An edit to ticks that have not been played yet needs no replay. */
  void edit(Take edited, int fromTick, int cursor) {
    if (fromTick > end) {
      take = edited;
    } else {
      replace(edited, end, cursor);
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
    if (!isBusy() && !reels.get(0).hasFrame(cursor)) {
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
