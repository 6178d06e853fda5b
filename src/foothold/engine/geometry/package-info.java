/** Vectors, boxes and sweeps. Lengths are in tiles, and y grows downward. */
@NullMarked
package foothold.engine.geometry;

import org.jspecify.annotations.NullMarked;
