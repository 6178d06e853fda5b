/** Buttons, and what was done with them on each tick. */
@NullMarked
package foothold.engine.input;

import org.jspecify.annotations.NullMarked;
