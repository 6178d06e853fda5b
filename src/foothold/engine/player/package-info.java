/** The player: its moves in order, its life and death, and what expressions may read of it. */
@NullMarked
package foothold.engine.player;

import org.jspecify.annotations.NullMarked;
