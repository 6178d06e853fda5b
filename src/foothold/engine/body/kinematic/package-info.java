/** Collision with no engine: a body, and the resolvers that keep it out of walls. */
@NullMarked
package foothold.engine.body.kinematic;

import org.jspecify.annotations.NullMarked;
