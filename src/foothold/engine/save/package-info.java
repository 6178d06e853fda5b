/** Saving a level's state as named values, and putting it back. */
@NullMarked
package foothold.engine.save;

import org.jspecify.annotations.NullMarked;
