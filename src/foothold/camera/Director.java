package foothold.camera;

import foothold.body.Step;
import foothold.camera.pitfall.OnlyThePlayer;
import foothold.event.News;
import foothold.geometry.Box;
import foothold.geometry.Polyline;
import foothold.geometry.Vec;
import foothold.trace.SourceRef;
import foothold.tuning.Choice;
import foothold.tuning.Choice.Option;
import foothold.tuning.Quantity;
import foothold.tuning.Toggle;
import foothold.tuning.Unit;
import java.util.List;

/** Turns the news of a tick into shots: a look at a door, a scripted pan, or the end of a teleport. */
public final class Director {
  public static final Choice<Attention> LOOK_AT = new Choice<>(
      "camera.look_at",
      "It looks at",
      "How it is decided that a moving door needs showing.",
      List.of(
          new Option<>("areas", "Areas", Attention.AREAS),
          new Option<>("points", "Points", Attention.POINTS),
          new Option<>("never", "Nothing (pitfall)", new OnlyThePlayer())));
  public static final Toggle BY_DISTANCE = new Toggle(
      "camera.by_distance",
      "Time by distance",
      true,
      "Take longer over a longer way. Otherwise every move takes a third of a second.");
  public static final Quantity TRAVEL_SPEED = Quantity.of(
      "camera.travel_speed",
      "Travel speed",
      Unit.SPEED,
      5,
      80,
      25,
      "How fast the camera goes to a shot, when timed by distance.");
  public static final Toggle COVER_TELEPORTS = new Toggle(
      "camera.cover_teleports",
      "Pan after a teleport",
      true,
      "Hold the view when the player is put somewhere, and pan after it.");

  private static final SourceRef LOOK = SourceRef.in(Director.class, "look-at");
  private static final double MARGIN = 0.1;
  private static final int SHORTEST_MOVE = 20;

  private Director() {}

  // region look-at
  /** If any request is off-screen, all are shown together, for the longest time asked. */
  static void lookAt(Box view, Box map, CameraStack stack, Step step) {
    List<News.LookAt> asked = step.news().all(News.LookAt.class);
    Attention attention = step.tuning().chosen(LOOK_AT);
    if (asked.isEmpty()
        || asked.stream().noneMatch(request -> attention.isOffScreen(request.area(), safe(view)))) {
      return;
    }
    Box all = Box.holding(
        asked.stream().flatMap(request -> request.area().corners().stream()).toList());
    int ticks =
        asked.stream().mapToInt(News.LookAt::ticks).reduce(Step.TICKS_PER_SECOND, Math::max);
    Vec place = Camera.keptInside(all.middle(), view.size(), map);
    int move = ticksToGo(view.middle(), place, step);
    stack.add(new Shot("look at", age -> place, move, ticks, move));
    step.trace()
        .because(LOOK, "something is moving off-screen, so it is shown for {} ticks", ticks);
  }
  // endregion

  static Box safe(Box view) {
    return Box.around(view.middle(), view.size().times(1 - 2 * MARGIN));
  }

  // region distance
  private static int ticksToGo(Vec from, Vec to, Step step) {
    double seconds = to.minus(from).length() / Math.max(1, step.get(TRAVEL_SPEED));
    return step.get(BY_DISTANCE)
        ? Math.max(SHORTEST_MOVE, (int) (seconds / step.dt()))
        : SHORTEST_MOVE;
  }
  // endregion

  // region pan
  static void pans(Vec middle, CameraStack stack, Step step) {
    for (News.Pan pan : step.news().all(News.Pan.class)) {
      Polyline path = pan.path();
      double perTick = pan.speed() * step.dt();
      int in = ticksToGo(middle, path.at(0), step);
      int out = ticksToGo(path.at(path.length()), middle, step);
      stack.add(
          new Shot("pan", age -> path.at(age * perTick), in, (int) (path.length() / perTick), out));
    }
  }
  // endregion

  // region teleport
  /** A shot that starts at full weight, where the view already is, and fades. */
  static void teleports(Vec middle, CameraStack stack, Step step) {
    if (step.get(COVER_TELEPORTS) && !step.news().all(News.Teleport.class).isEmpty()) {
      stack.add(new Shot("hold", age -> middle, 0, 1, SHORTEST_MOVE));
    }
  }
  // endregion
}
