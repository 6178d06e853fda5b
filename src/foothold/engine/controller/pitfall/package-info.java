/** Parts of controllers as people first write them. */
@NullMarked
package foothold.engine.controller.pitfall;

import org.jspecify.annotations.NullMarked;
