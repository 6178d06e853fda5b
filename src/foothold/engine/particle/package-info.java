/** Particles. They never affect play, and are rebuilt from the bursts of the last few seconds. */
@NullMarked
package foothold.engine.particle;

import org.jspecify.annotations.NullMarked;
