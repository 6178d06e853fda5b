/** How a character meets the world: by our own collision code, or through a physics engine. */
@NullMarked
package foothold.engine.body;

import org.jspecify.annotations.NullMarked;
