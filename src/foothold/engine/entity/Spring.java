package foothold.engine.entity;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.event.GameEvent;
import foothold.engine.player.Player;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Unit;
import foothold.technique.collision.Hit;
import foothold.technique.collision.Sweep;
import foothold.technique.hazards.OnEntering;
import foothold.technique.spring.Bounce;
import foothold.technique.spring.SetsBounce;
import foothold.technique.spring.pitfall.AddsBounce;
import foothold.technique.timing.Stopwatch;
import java.util.List;

/** Throws a player who enters it. It blocks nothing. */
public final class Spring implements Entity {
  public static final Key.Pair LAUNCH = new Key.Pair(
      "launch",
      new Range(-Unit.SPEED.limit().high(), Unit.SPEED.limit().high()),
      new Vector2(0, -25));

  public static final EntityType TYPE = new EntityType(
      "spring", List.of(LAUNCH), List.of(), null, (placement, number) -> new Spring(placement));

  public static final Choice<Bounce> BOUNCE = new Choice<>(
      "spring.bounce",
      "A spring",
      "What a spring does to the speed that the player already has.",
      List.of(
          new Choice.Option<>("set", "Sets the speed", new SetsBounce()),
          new Choice.Option<>("add", "Adds to it (pitfall)", new AddsBounce())));

  private static final int TICKS_DRAWN_STRETCHED = 8;

  private final Box box;
  private final Vector2 launch;
  private final OnEntering trigger = new OnEntering();
  private final Stopwatch sinceLaunch = new Stopwatch();

  private Spring(Placement placement) {
    box = placement.box();
    launch = placement.get(LAUNCH);
  }

  @Override
  public void meet(Visit visit, TickContext context) {
    sinceLaunch.tick();
    Player player = visit.player();
    // A fast player can cross a thin spring between two ticks, so the whole step is tested.
    Box before = player.body().box().moved(player.moved().times(-1));
    Hit hit = Sweep.firstHit(before, player.moved(), box);
    boolean touched = player.touches(box) || (player.life().isAlive() && hit.time() < 1);
    if (trigger.hasEntered(touched)) {
      throwPlayer(player, context);
      // A longer fall ends its tick deeper in. Every bounce starts from the surface, to reach one
      // height.
      if (hit.happens() && hit.normal().dot(launch) > 0) {
        player.stepBack(player.moved().times(1 - hit.time()));
      }
    }
    context.trace().draw(Overlay.SENSORS, new Mark.Outline(touched ? Ink.GOOD : Ink.FAINT, box));
  }

  private void throwPlayer(Player player, TickContext context) {
    Bounce bounce = context.tuning().chosen(BOUNCE);
    for (Axis axis : Axis.values()) {
      if (launch.along(axis) != 0) {
        double before = player.velocity().along(axis);
        double after = bounce.speedAfter(before, launch.along(axis));
        player.launch(axis, after);
        context
            .trace()
            .because(
                SourceRef.in(bounce.getClass(), "bounce"),
                "the spring turns a speed of {} {} into {} {}",
                Math.abs(before),
                direction(axis, before),
                Math.abs(after),
                direction(axis, after));
      }
    }
    sinceLaunch.start();
    context
        .events()
        .tell(new GameEvent.Puff(
            GameEvent.Effect.DUST, box.middle(), Side.facing(launch).outward()));
  }

  private static String direction(Axis axis, double speed) {
    return axis == Axis.X
        ? (speed < 0 ? "to the left" : "to the right")
        : speed < 0 ? "upward" : "downward";
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.SPRING, box)
        .toward(launch)
        .lit(sinceLaunch.within(TICKS_DRAWN_STRETCHED));
  }
}
