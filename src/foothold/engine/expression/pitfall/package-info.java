/** A parser as people first write it. */
@NullMarked
package foothold.engine.expression.pitfall;

import org.jspecify.annotations.NullMarked;
