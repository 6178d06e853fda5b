/** Tunables, which each technique declares for itself, and the values that a run gives them. */
@NullMarked
package foothold.engine.tuning;

import org.jspecify.annotations.NullMarked;
