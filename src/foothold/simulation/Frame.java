package foothold.simulation;

import foothold.entity.Prop;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.particle.Burst;
import foothold.player.Pose;
import foothold.trace.Trace;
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
    Vec shake,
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
