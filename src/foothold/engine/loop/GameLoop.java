package foothold.engine.loop;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Field;
import foothold.engine.input.Controls;
import foothold.engine.input.Input;
import foothold.engine.loop.pitfall.OneStepPerFrame;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A lane's own game loop, on a screen of any frame rate. The timeline's ticks are its wall clock.
 * As it starts out, each tick is one frame and each frame one step.
 */
public final class GameLoop {
  public static final Choice<Stepping> STEPPING = new Choice<>(
      "loop.stepping",
      "Steps are",
      "How long each step of the game is.",
      List.of(
          new Option<>("fixed", "All one length", Stepping.FIXED),
          new Option<>("variable", "A frame long (pitfall)", new OneStepPerFrame())));
  public static final Quantity FRAME_RATE = Quantity.of(
      "loop.frame_rate",
      "Frames",
      Unit.FRAMES,
      5,
      240,
      60,
      "How often this lane's pretend screen is drawn.");
  public static final Quantity STEP_RATE = Quantity.of(
      "loop.step_rate",
      "Steps",
      Unit.FRAMES,
      5,
      120,
      60,
      "How many fixed steps make a second. Timers count these steps.");
  public static final Toggle INTERPOLATE = new Toggle(
      "loop.interpolate",
      "Interpolate",
      false,
      "Draw this lane's character between its last two steps. The window always does so between ticks.");
  public static final List<Tunable<?>> TUNABLES =
      List.of(STEPPING, FRAME_RATE, STEP_RATE, INTERPOLATE);
  public static final Overlay FRAMES = Overlay.onTimeline(
      "screen", "Frames drawn", "A mark for each tick on which the pretend screen is drawn.");
  public static final Overlay STEPS = Overlay.onTimeline(
      "steps",
      "Steps taken",
      "A mark for each tick on which the game takes one step (green) or more (red).");

  public static final List<Field<GameLoop>> FIELDS = List.of(
      Field.number("frames", "Frames drawn since tick 0.", loop -> loop.framesDrawn),
      Field.number("steps", "Steps taken since tick 0.", loop -> loop.stepsTaken),
      Field.number(
          "owed",
          "The share of a step that is waiting in the accumulator.",
          loop -> loop.clock.share()));

  private static final SourceRef LOOP = SourceRef.in(GameLoop.class, "loop");

  private final Accumulator screen = new Accumulator();
  private final Accumulator clock = new Accumulator();
  private Input seen = Input.NONE;
  private Input waiting = Input.NONE;
  private int framesDrawn;
  private int stepsTaken;

  /** Runs the frames that fall within one tick. {@code update} takes one step of the game. */
  public void run(Input input, TickContext tick, BiConsumer<Controls, TickContext> update) {
    // A tap that falls between two steps is kept for the next.
    waiting = waiting.and(input);
    int before = stepsTaken;
    int frames = screen.stepsDue(tick.dt(), 1 / tick.get(FRAME_RATE));
    for (int frame = 0; frame < frames; frame++) {
      frame(input, tick, update);
    }
    waiting = stepsTaken > before ? Input.NONE : waiting;
    if (tick.trace().isOn()) {
      explain(frames, stepsTaken - before, tick);
    }
  }

  // region loop
  private void frame(Input input, TickContext tick, BiConsumer<Controls, TickContext> update) {
    double frame = 1 / tick.get(FRAME_RATE);
    double step = 1 / tick.get(STEP_RATE);
    for (double dt : tick.tuning().chosen(STEPPING).steps(frame, step, clock)) {
      update.accept(new Controls(seen, waiting), new TickContext(dt, tick.tuning(), tick.trace()));
      seen = waiting;
      waiting = input;
      stepsTaken++;
    }
    framesDrawn++; // a game would draw here
  }
  // endregion

  // region interpolate
  /** Where to draw something that the last step took from {@code before} to {@code now}. */
  public Vector2 drawnAt(Vector2 before, Vector2 now, Tuning tuning) {
    return tuning.get(INTERPOLATE) ? before.toward(now, clock.share()) : now;
  }
  // endregion

  private void explain(int frames, int steps, TickContext tick) {
    if (frames > 0) {
      tick.trace().draw(FRAMES, new Mark.During(Ink.OBSTACLE));
      tick.trace()
          .aside(
              STEPS,
              LOOP,
              "frames drawn: {}; steps taken: {}; {} of a step is left over",
              frames,
              steps,
              clock.share());
    }
    if (steps > 0) {
      tick.trace().draw(STEPS, new Mark.During(steps > 1 ? Ink.BAD : Ink.GOOD));
    }
  }
}
