/** A scene as plain data, with the place that each part came from. */
@NullMarked
package foothold.engine.scene;

import org.jspecify.annotations.NullMarked;
