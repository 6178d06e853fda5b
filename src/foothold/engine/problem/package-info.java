/** How a mistake in a user's file or command is reported. */
@NullMarked
package foothold.engine.problem;

import org.jspecify.annotations.NullMarked;
