/** Running scenes: the tick, takes, replay and rewind. A run depends on its scene and take alone. */
@NullMarked
package foothold.engine.simulation;

import org.jspecify.annotations.NullMarked;
