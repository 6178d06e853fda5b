package foothold.engine.simulation;

import foothold.api.Vector2;
import foothold.engine.expression.Schema;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

/** One lane's run so far: the row of every tick, and the frames of those near the cursor. */
public final class LaneHistory {
  /** Frames are large, so only this many are kept on each side of the cursor. */
  static final int NEAR = 600;

  private static final int WHOLE_ROW_EVERY = 60;

  private final Lane lane;
  private final Replay replay;
  private final List<Row> rows = new ArrayList<>();
  private final NavigableMap<Integer, Frame> frames = new TreeMap<>();
  private final Schema schema;
  private final int near;

  private LaneHistory(Scene scene, Lane lane, Take take, int cursor, int near) {
    this.near = near;
    this.lane = lane;
    this.schema = scene.subject().schema();
    this.replay = new Replay(scene, lane, take, Trace.on());
    keep(cursor);
  }

  /** Replays a take as far as {@code end}. It gives up if its thread is interrupted. */
  static LaneHistory of(Scene scene, Lane lane, Take take, int end, int cursor, int near) {
    LaneHistory history = new LaneHistory(scene, lane, take, cursor, near);
    while (history.replay.tick() < end) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      history.extend(take, cursor);
    }
    return history;
  }

  void extend(Take take, int cursor) {
    replay.step(take, isNear(replay.tick() + 1, cursor) ? Trace.on() : Trace.OFF);
    keep(cursor);
  }

  private void keep(int cursor) {
    rows.add(
        rows.size() % WHOLE_ROW_EVERY == 0
            ? replay.row()
            : replay.row().sharingWith(rows.get(rows.size() - 1)));
    if (isNear(replay.tick(), cursor)) {
      Frame before = frames.get(replay.tick() - 1);
      frames.put(
          replay.tick(), before == null ? replay.frame() : replay.frame().sharingWith(before));
      frames.headMap(cursor - NEAR).clear();
    }
  }

  private boolean isNear(int tick, int cursor) {
    return Math.abs(tick - cursor) <= near;
  }

  /** Whether it was made in a hurry, with frames only at the cursor. */
  boolean isRough() {
    return near < NEAR;
  }

  boolean hasFrame(int tick) {
    return frames.containsKey(tick);
  }

  /** The frame of a tick, or the nearest that is kept while that one is being replayed. */
  public Frame frame(int tick) {
    Map.Entry<Integer, Frame> before = frames.floorEntry(tick);
    return (before == null ? frames.firstEntry() : before).getValue();
  }

  /** The frames that are kept, by tick. */
  public Map<Integer, Frame> frames() {
    return Collections.unmodifiableMap(frames);
  }

  public Console console() {
    return replay.console();
  }

  public Lane lane() {
    return lane;
  }

  public List<Row> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** A field's value on a tick, or on the last tick if the run is shorter. */
  public double read(String field, int tick) {
    return rows.get(Math.min(tick, rows.size() - 1)).get(schema.slot(field));
  }

  public Vector2 feet(int tick) {
    return new Vector2(read("player.x", tick), read("player.y", tick));
  }
}
