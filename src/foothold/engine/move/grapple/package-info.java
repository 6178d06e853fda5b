/** The grappling hook: its flight, its rope, and ways of swinging on it. */
@NullMarked
package foothold.engine.move.grapple;

import org.jspecify.annotations.NullMarked;
