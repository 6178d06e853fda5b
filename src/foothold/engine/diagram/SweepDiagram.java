package foothold.engine.diagram;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Span;
import foothold.api.Vector2;
import foothold.engine.expression.Field;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Numbers;
import foothold.technique.collision.Hit;
import foothold.technique.collision.Sweep;
import java.util.List;

/** One step of a swept box, above a time line that shows the window of each axis. */
public final class SweepDiagram implements Diagram {
  private static final SourceRef SWEEP = SourceRef.in(Sweep.class, "sweep");
  private static final Box VIEW = new Box(0, 0, 13, 8.2);
  private static final Box WALL = new Box(6, 2, 8, 4);
  private static final Vector2 SIZE = new Vector2(1, 1);
  private static final Box LIMITS = new Box(0.75, 0.6, 12.25, 5.2);
  private static final Draggable START =
      Draggable.of("sweep.start", "Start", new Vector2(1.5, 0.75), LIMITS);
  private static final Draggable END =
      Draggable.of("sweep.end", "End", new Vector2(11.5, 4.75), LIMITS);

  /** Where the time line is drawn: time 0 at its left and 1 at its right. */
  private static final Box CHART = new Box(3, 6.15, 12, 7.35);

  @Override
  public String name() {
    return "sweep";
  }

  @Override
  public Box view() {
    return VIEW;
  }

  @Override
  public List<Tunable<?>> tunables() {
    return List.of(START.x(), START.y(), END.x(), END.y());
  }

  @Override
  public List<Field<Tuning>> fields() {
    return List.of(
        Field.flag(
            "hit",
            "Whether the box touches the wall during the step.",
            tuning -> hit(tuning).happens()),
        Field.number("time", "When it first touches; 1 if it never does.", SweepDiagram::time),
        Field.word(
            "side",
            "The side of the box that touches.",
            List.of("none", "top", "bottom", "left", "right"),
            SweepDiagram::side),
        Field.flag(
            "x_opens",
            "Whether the window of x is open at some time in the step.",
            tuning -> opens(tuning, Axis.X)),
        Field.flag(
            "y_opens",
            "Whether the window of y is open at some time in the step.",
            tuning -> opens(tuning, Axis.Y)));
  }

  @Override
  public void draw(Tuning tuning, Trace trace) {
    Sketch sketch = new Sketch(trace);
    Box start = start(tuning);
    Vector2 step = step(tuning);
    sketch.box(Ink.OBSTACLE, WALL);
    sketch.add(new Mark.Ghost(Ink.SUBJECT, start.moved(step)));
    sketch.add(new Mark.Arrow(Ink.SUBJECT, START.at(tuning), END.at(tuning)));
    sketch.box(Ink.SUBJECT, start);
    drawWindows(sketch, tuning);
    Hit hit = hit(tuning);
    if (hit.happens()) {
      sketch.box(Ink.BAD, start.moved(step.times(hit.time())));
      sketch.add(new Mark.Line(
          Ink.BAD, onChart(hit.time(), CHART.top()), onChart(hit.time(), CHART.bottom())));
      sketch.caption(Ink.BAD, onChart(hit.time(), CHART.top() - 0.3), "hit at {}", hit.time());
      trace.because(
          SWEEP,
          "both windows are open from time {}; {} opened last, so the {} side hits",
          hit.time(),
          hit.side().axis() == Axis.X ? "x" : "y",
          hit.side().word());
    } else if (start.overlaps(WALL)) {
      trace.because(
          SWEEP, "the box starts inside the wall, and a sweep only finds touches that lie ahead");
    } else {
      trace.because(
          SWEEP, "the two windows are never open together during the step, so the box misses");
    }
    sketch.add(START.handle(Ink.SUBJECT, tuning));
    sketch.add(END.handle(Ink.SUBJECT, tuning));
  }

  private static void drawWindows(Sketch sketch, Tuning tuning) {
    sketch.add(new Mark.Outline(Ink.FAINT, CHART));
    sketch.caption(Ink.PLAIN, onChart(0, CHART.bottom() + 0.35), "time 0");
    sketch.caption(Ink.PLAIN, onChart(1, CHART.bottom() + 0.35), "time 1");
    for (Axis axis : Axis.values()) {
      double y = CHART.middle().y() + (axis == Axis.X ? -0.28 : 0.28);
      sketch.caption(
          Ink.PLAIN, new Vector2(CHART.left() - 1.3, y), axis == Axis.X ? "x window" : "y window");
      if (opens(tuning, axis)) {
        Span window = window(tuning, axis);
        sketch.add(new Mark.Bar(Ink.ACCENT, onChart(window.min(), y), onChart(window.max(), y)));
      }
    }
  }

  private static Vector2 onChart(double time, double y) {
    return new Vector2(CHART.left() + Numbers.clamp(time, 0, 1) * CHART.width(), y);
  }

  private static Box start(Tuning tuning) {
    return Box.around(START.at(tuning), SIZE);
  }

  private static Vector2 step(Tuning tuning) {
    return END.at(tuning).minus(START.at(tuning));
  }

  private static Span window(Tuning tuning, Axis axis) {
    return Sweep.window(start(tuning), step(tuning), WALL, axis);
  }

  private static boolean opens(Tuning tuning, Axis axis) {
    Span window = window(tuning, axis);
    return window.min() <= 1 && window.max() > 0;
  }

  private static Hit hit(Tuning tuning) {
    return Sweep.firstHit(start(tuning), step(tuning), WALL);
  }

  private static double time(Tuning tuning) {
    Hit hit = hit(tuning);
    return !hit.happens() ? 1 : hit.time();
  }

  private static String side(Tuning tuning) {
    Hit hit = hit(tuning);
    return !hit.happens() ? "none" : hit.side().word();
  }
}
