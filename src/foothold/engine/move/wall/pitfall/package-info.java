/** Naive versions, each of which a lesson shows failing. */
@NullMarked
package foothold.engine.move.wall.pitfall;

import org.jspecify.annotations.NullMarked;
