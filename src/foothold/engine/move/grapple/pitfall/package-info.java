/** Swings as people first write them. */
@NullMarked
package foothold.engine.move.grapple.pitfall;

import org.jspecify.annotations.NullMarked;
