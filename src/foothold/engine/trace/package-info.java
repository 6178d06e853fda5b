/** What techniques draw and say about themselves. They write it, and only the window reads it. */
@NullMarked
package foothold.engine.trace;

import org.jspecify.annotations.NullMarked;
