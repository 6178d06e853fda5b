/** Clips, the graph that picks one, and the player that steps through it. */
@NullMarked
package foothold.engine.animation;

import org.jspecify.annotations.NullMarked;
