package foothold.engine.camera;

import foothold.api.Vector2;
import foothold.engine.problem.Decimals;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** K. Gadd's stack. Nothing ever switches camera, so nothing has to remember how to switch back. */
public final class CameraStack {
  public static final Overlay TABLE = Overlay.inWorld(
      "stack", "Camera stack", "The cameras on the stack, in order, and their weights.");

  /** More than this could not be told apart, and a wire that flickers would add one on every tick. */
  private static final int MOST_SHOTS = 8;

  private final List<Shot> shots = new ArrayList<>();

  void add(Shot shot) {
    if (shots.size() < MOST_SHOTS) {
      shots.add(shot);
    }
  }

  // region blend
  /** Each in turn pulls the position toward its own, by its weight. At 0 it leaves. */
  Vector2 blend(Vector2 following) {
    shots.forEach(Shot::grow);
    shots.removeIf(Shot::isOver);
    Vector2 position = following;
    for (Shot shot : shots) {
      position = position.toward(shot.place(), shot.weight());
    }
    return position;
  }
  // endregion

  int size() {
    return shots.size();
  }

  void draw(Trace trace) {
    List<List<Mark.Cell>> rows = new ArrayList<>(List.of(row("follow", 1, Ink.PLAIN)));
    shots.forEach(shot -> rows.add(row(shot.name(), shot.weight(), Ink.ACCENT)));
    trace.draw(TABLE, new Mark.Table(Ink.PLAIN, rows));
  }

  private static List<Mark.Cell> row(String name, double weight, Ink ink) {
    return List.of(Mark.Cell.of(Ink.PLAIN, name), Mark.Cell.of(ink, Decimals.text(weight, 2)));
  }
}
