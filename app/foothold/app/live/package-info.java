/** Finds out which lines of a lesson's code ran on each tick, and with what values. */
@NullMarked
package foothold.app.live;

import org.jspecify.annotations.NullMarked;
