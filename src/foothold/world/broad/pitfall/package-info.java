/** Naive broad phases. */
@NullMarked
package foothold.world.broad.pitfall;

import org.jspecify.annotations.NullMarked;
