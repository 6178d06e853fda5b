/** Which part of the level is in view. */
@NullMarked
package foothold.engine.camera;

import org.jspecify.annotations.NullMarked;
