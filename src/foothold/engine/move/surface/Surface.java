package foothold.engine.move.surface;

import java.util.List;

/**
 * How some ground feels. All but {@code belt} multiply the ordinary values.
 *
 * @param belt how fast it moves to the right
 */
public record Surface(double accel, double decel, double topSpeed, double jump, double belt) {
  public static final Surface NORMAL = new Surface(1, 1, 1, 1, 0);

  /** Where two belts run into each other they cancel, or a body there would be thrown to and fro for ever. */
  Surface unlessOpposed(List<Patch> patches) {
    boolean opposed =
        belt != 0 && patches.stream().anyMatch(patch -> patch.surface().belt() * belt < 0);
    return opposed ? new Surface(accel, decel, topSpeed, jump, 0) : this;
  }

  /** As much of one tile as is under the feet. */
  public record Patch(Surface surface, double width) {}
}
