/** Naive broad phases. */
@NullMarked
package foothold.engine.world.broad.pitfall;

import org.jspecify.annotations.NullMarked;
