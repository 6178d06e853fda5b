/** The dash. */
@NullMarked
package foothold.engine.move.dash;

import org.jspecify.annotations.NullMarked;
