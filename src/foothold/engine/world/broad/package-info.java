/** Three ways of finding what is near a box. They give the same answers, for very different amounts of work. */
@NullMarked
package foothold.engine.world.broad;

import org.jspecify.annotations.NullMarked;
