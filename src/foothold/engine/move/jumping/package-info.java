/** Jumping and falling. */
@NullMarked
package foothold.engine.move.jumping;

import org.jspecify.annotations.NullMarked;
