/** Resolvers as people first write them. */
@NullMarked
package foothold.engine.body.kinematic.pitfall;

import org.jspecify.annotations.NullMarked;
