/** Changing a scene's level without disturbing the rest of its file. */
@NullMarked
package foothold.content.editing;

import org.jspecify.annotations.NullMarked;
