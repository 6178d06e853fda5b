/** Saves that leave something out. */
@NullMarked
package foothold.engine.save.pitfall;

import org.jspecify.annotations.NullMarked;
