package foothold.engine.move.platform;

import foothold.api.Side;
import foothold.engine.controller.Intent;
import foothold.engine.input.Button;
import foothold.engine.move.MoveContext;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Toggle;
import foothold.engine.world.Collider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Down with a jump press lets go of a pass-through platform. */
public final class DropThrough {
  public static final Toggle ENABLED = new Toggle(
      "pass_through.drop",
      "Drop through",
      true,
      "Whether down with a jump press drops through a pass-through platform.");

  private static final SourceRef DROP = SourceRef.in(DropThrough.class, "drop");

  /** Floors whose tops differ by less than this are at one height. */
  private static final double LEVEL = 0.03;

  private @Nullable Collider leaving;

  // region drop
  /** Returns whether it has used up this tick's jump press. */
  public boolean step(MoveContext now, Intent intent) {
    boolean asked =
        now.get(ENABLED) && now.controls().held(Button.DOWN) && now.controls().pressed(Button.JUMP);
    List<Collider> floors = asked ? now.floors(LEVEL) : List.of();
    boolean begins =
        !floors.isEmpty() && floors.stream().allMatch(DropThrough::canBeDroppedThrough);
    if (begins) {
      leaving = floors.get(0);
      floors.forEach(intent::ignore);
      now.trace()
          .because(DROP, "down and jump: this platform is ignored until the body is clear of it");
    } else if (now.contacts().has(Side.BOTTOM)) {
      leaving = null;
    }
    if (leaving != null && !ignoreItsRow(now, intent, now.world().latest(leaving))) {
      leaving = null;
    }
    return begins;
  }

  /** Only that one row is ignored, so a timer cannot run on through the next platform down. */
  private static boolean ignoreItsRow(MoveContext now, Intent intent, Collider platform) {
    boolean stillInIt = false;
    for (Collider near :
        now.world().near(now.box().stretched(platform.motion().moved()).grown(LEVEL))) {
      if (canBeDroppedThrough(near)
          && Math.abs(near.box().top() - platform.box().top()) < LEVEL) {
        intent.ignore(near);
        stillInIt = true;
      }
    }
    return stillInIt;
  }
  // endregion

  private static boolean canBeDroppedThrough(Collider floor) {
    return !floor.stops(Side.TOP) && !floor.openings().isBarrier();
  }
}
