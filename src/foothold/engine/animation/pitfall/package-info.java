/** Animation as people first write it. */
@NullMarked
package foothold.engine.animation.pitfall;

import org.jspecify.annotations.NullMarked;
