/** A body that JBox2D moves. No other package knows that engine. */
@NullMarked
package foothold.engine.body.rigid;

import org.jspecify.annotations.NullMarked;
