/** Reads maps made in the Tiled editor, and turns them into scenes. */
@NullMarked
package foothold.tiled;

import org.jspecify.annotations.NullMarked;
