/** Moves as people first write them. */
@NullMarked
package foothold.engine.move.pitfall;

import org.jspecify.annotations.NullMarked;
