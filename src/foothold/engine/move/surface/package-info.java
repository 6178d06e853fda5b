/** Ice, goo and water. */
@NullMarked
package foothold.engine.move.surface;

import org.jspecify.annotations.NullMarked;
