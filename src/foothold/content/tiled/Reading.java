package foothold.content.tiled;

import java.util.Optional;

/**
 * A batch, and all that was decided about it.
 *
 * @param name of its row in the report, which other batches may share
 */
record Reading(Batch batch, String name, Verdict verdict, Optional<Travel> travel) {
  Role role() {
    return verdict.role();
  }

  Reading with(Verdict other) {
    return new Reading(batch, name, other, travel);
  }

  /** Whether the piece is only a route, and what travels it was not drawn. */
  boolean isARoute() {
    return travel.filter(Travel::isInvented).isPresent();
  }
}
