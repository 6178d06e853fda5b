/** A crowd that gives a broad and a narrow phase work to do. */
@NullMarked
package foothold.engine.entity.swarm;

import org.jspecify.annotations.NullMarked;
