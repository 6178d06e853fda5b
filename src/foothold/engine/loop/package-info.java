/** The game loop: how the frames of a screen become the steps of a game. */
@NullMarked
package foothold.engine.loop;

import org.jspecify.annotations.NullMarked;
