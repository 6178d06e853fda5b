/** Entities as people first write them. */
@NullMarked
package foothold.engine.entity.pitfall;

import org.jspecify.annotations.NullMarked;
