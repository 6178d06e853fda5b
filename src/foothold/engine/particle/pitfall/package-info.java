/** Particles as people first store them. */
@NullMarked
package foothold.engine.particle.pitfall;

import org.jspecify.annotations.NullMarked;
