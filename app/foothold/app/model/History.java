package foothold.app.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Undo and redo, over whole states. All the changes of one gesture, such as a drag, are one step. */
public final class History<T> {
  private static final int MOST_STEPS = 200;

  private final Supplier<T> now;
  private final Consumer<T> restore;
  private final Deque<T> past = new ArrayDeque<>();
  private final Deque<T> future = new ArrayDeque<>();
  private boolean midGesture;

  public History(Supplier<T> now, Consumer<T> restore) {
    this.now = now;
    this.restore = restore;
  }

  public void record(Runnable change) {
    record(change, MOST_STEPS);
  }

  /** Large states are given a shorter past. */
  public void record(Runnable change, int mostSteps) {
    T before = now.get();
    change.run();
    if (!midGesture && !before.equals(now.get())) {
      midGesture = true;
      future.clear();
      past.push(before);
      while (past.size() > Math.min(mostSteps, MOST_STEPS)) {
        past.removeLast();
      }
    }
  }

  /** The next change begins a new step. */
  public void endGesture() {
    midGesture = false;
  }

  public void undo() {
    travel(past, future);
  }

  public void redo() {
    travel(future, past);
  }

  private void travel(Deque<T> from, Deque<T> to) {
    if (!from.isEmpty()) {
      to.push(now.get());
      restore.accept(from.pop());
      endGesture();
    }
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !future.isEmpty();
  }
}
