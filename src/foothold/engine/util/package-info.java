/** Small helpers for numbers and short lists. */
@NullMarked
package foothold.engine.util;

import org.jspecify.annotations.NullMarked;
