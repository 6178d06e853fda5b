/** Sliding down walls, gripping ledges, and climbing onto them. */
@NullMarked
package foothold.engine.move.wall;

import org.jspecify.annotations.NullMarked;
