/** Climbing ladders and hanging ropes. */
@NullMarked
package foothold.engine.move.ladder;

import org.jspecify.annotations.NullMarked;
