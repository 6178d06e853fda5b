/** Riding a platform, and dropping through one. */
@NullMarked
package foothold.engine.move.platform;

import org.jspecify.annotations.NullMarked;
