/** One file for each thing the player can do. A move reads the moment and writes an intent. */
@NullMarked
package foothold.engine.move;

import org.jspecify.annotations.NullMarked;
