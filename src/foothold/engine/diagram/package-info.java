/** Pictures with handles to drag. Each calls the same geometry that the game does. */
@NullMarked
package foothold.engine.diagram;

import org.jspecify.annotations.NullMarked;
