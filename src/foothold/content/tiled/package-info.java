/** Reads maps made in the Tiled editor, and turns them into scenes. */
@NullMarked
package foothold.content.tiled;

import org.jspecify.annotations.NullMarked;
