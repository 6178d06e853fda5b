/** Events that one part of a tick gives out, for later parts that it may not know about. */
@NullMarked
package foothold.engine.event;

import org.jspecify.annotations.NullMarked;
