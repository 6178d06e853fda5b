package foothold.engine.player;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.Contacts;
import foothold.engine.body.TickContext;
import foothold.engine.move.State;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import org.jspecify.annotations.Nullable;

/** The player as it is to be drawn on one tick. */
public record Pose(
    Box box,
    Vector2 velocity,
    Vector2 moved,
    int facing,
    State state,
    Contacts contacts,
    Stance stance,
    @Nullable Chain chain) {
  /** The velocity arrow shows this many ticks of travel. */
  private static final int ARROW_TICKS = 10;

  private static final double NORMAL_LENGTH = 0.55;

  public static Pose of(Player player) {
    return new Pose(
        player.body().box(),
        player.velocity(),
        player.moved(),
        player.facing(),
        player.state(),
        player.contacts(),
        player.stance(),
        Chain.of(player));
  }

  public Pose standingAt(Vector2 feet) {
    return new Pose(
        box.moved(feet.minus(box.feet())), velocity, moved, facing, state, contacts, stance, chain);
  }

  /** Draws the overlays that are the same under every controller. */
  public void draw(Trace trace) {
    if (!trace.isOn() || state == State.DEAD) {
      return;
    }
    trace.draw(Overlay.BODY, new Mark.Outline(Ink.PLAIN, box));
    Vector2 ahead = box.middle().plus(velocity.times(ARROW_TICKS * TickContext.TICK));
    trace.draw(Overlay.VELOCITY, new Mark.Arrow(Ink.PLAIN, box.middle(), ahead));
    if (state == State.GROUND) {
      trace.draw(Overlay.GROUNDED, new Mark.During(Ink.GOOD));
    }
    for (Contact contact : contacts.all()) {
      Side side = contact.side();
      Axis across = side.axis().other();
      Vector2 edge = side.axis().times(box.edge(side));
      trace.draw(
          Overlay.CONTACTS,
          new Mark.Bar(
              Ink.ACCENT, edge.with(across, box.min(across)), edge.with(across, box.max(across))));
      // The arrow comes out of the surface and ends at the body, which it would otherwise hide.
      Vector2 tail = contact.point().minus(contact.normal().times(NORMAL_LENGTH));
      trace.draw(Overlay.NORMALS, new Mark.Arrow(Ink.GOOD, tail, contact.point()));
    }
  }
}
