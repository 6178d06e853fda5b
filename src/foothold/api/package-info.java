/** All that a controller of your own needs. Later versions of Foothold keep this package working. */
@NullMarked
package foothold.api;

import org.jspecify.annotations.NullMarked;
