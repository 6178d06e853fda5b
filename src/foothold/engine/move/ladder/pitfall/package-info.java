/** Naive versions, each of which a lesson shows failing. */
@NullMarked
package foothold.engine.move.ladder.pitfall;

import org.jspecify.annotations.NullMarked;
