/** Running. */
@NullMarked
package foothold.engine.move.running;

import org.jspecify.annotations.NullMarked;
