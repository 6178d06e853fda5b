/** The level as a body meets it: tiles, colliders, and questions about what is where. */
@NullMarked
package foothold.engine.world;

import org.jspecify.annotations.NullMarked;
