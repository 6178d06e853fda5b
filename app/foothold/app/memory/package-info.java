/** What Foothold remembers from one run to the next. */
@NullMarked
package foothold.app.memory;

import org.jspecify.annotations.NullMarked;
