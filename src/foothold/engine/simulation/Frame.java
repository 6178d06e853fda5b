package foothold.engine.simulation;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.entity.Prop;
import foothold.engine.particle.Burst;
import foothold.engine.player.Pose;
import foothold.engine.trace.Trace;
import foothold.engine.util.Lists;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to draw one lane on one tick.
 *
 * @param pose the player, or null in a diagram
 * @param passThrough the faces by which a pass-through tile can be entered
 * @param view what the camera takes in
 */
public record Frame(
    @Nullable Pose pose,
    List<Prop> props,
    Set<Side> passThrough,
    Box view,
    Vector2 shake,
    List<Burst> bursts,
    Trace trace) {
  /** The same frame in less memory. Most of a level looks as it did a tick ago. */
  Frame sharingWith(Frame earlier) {
    return new Frame(
        pose,
        Lists.sharing(props, earlier.props),
        passThrough,
        view,
        shake,
        bursts,
        trace.sharingWith(earlier.trace));
  }
}
