package foothold.engine.camera;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.camera.pitfall.OnlyThePlayer;
import foothold.engine.event.GameEvent;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Unit;
import foothold.technique.platform.Polyline;
import java.util.List;

/** Turns the events of a tick into shots: a look at a door, a scripted pan, or the end of a teleport. */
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
  static void lookAt(Box view, Box map, CameraStack stack, TickContext context) {
    List<GameEvent.LookAt> asked = context.events().all(GameEvent.LookAt.class);
    Attention attention = context.tuning().chosen(LOOK_AT);
    if (asked.isEmpty()
        || asked.stream().noneMatch(request -> attention.isOffScreen(request.area(), safe(view)))) {
      return;
    }
    Box all = Box.holding(
        asked.stream().flatMap(request -> request.area().corners().stream()).toList());
    int ticks = asked.stream()
        .mapToInt(GameEvent.LookAt::ticks)
        .reduce(TickContext.TICKS_PER_SECOND, Math::max);
    Vector2 place = Camera.keptInside(all.middle(), view.size(), map);
    int move = ticksToGo(view.middle(), place, context);
    stack.add(new Shot("look at", age -> place, move, ticks, move));
    context
        .trace()
        .because(LOOK, "something is moving off-screen, so it is shown for {} ticks", ticks);
  }
  // endregion

  static Box safe(Box view) {
    return Box.around(view.middle(), view.size().times(1 - 2 * MARGIN));
  }

  // region distance
  private static int ticksToGo(Vector2 from, Vector2 to, TickContext context) {
    double seconds = to.minus(from).length() / Math.max(1, context.get(TRAVEL_SPEED));
    return context.get(BY_DISTANCE)
        ? Math.max(SHORTEST_MOVE, (int) (seconds / context.dt()))
        : SHORTEST_MOVE;
  }
  // endregion

  // region pan
  static void pans(Vector2 middle, CameraStack stack, TickContext context) {
    for (GameEvent.Pan pan : context.events().all(GameEvent.Pan.class)) {
      Polyline path = pan.path();
      double perTick = pan.speed() * context.dt();
      int in = ticksToGo(middle, path.at(0), context);
      int out = ticksToGo(path.at(path.length()), middle, context);
      stack.add(
          new Shot("pan", age -> path.at(age * perTick), in, (int) (path.length() / perTick), out));
    }
  }
  // endregion

  // region teleport
  /** A shot that starts at full weight, where the view already is, and fades. */
  static void teleports(Vector2 middle, CameraStack stack, TickContext context) {
    if (context.get(COVER_TELEPORTS)
        && !context.events().all(GameEvent.Teleport.class).isEmpty()) {
      stack.add(new Shot("hold", age -> middle, 0, 1, SHORTEST_MOVE));
    }
  }
  // endregion
}
