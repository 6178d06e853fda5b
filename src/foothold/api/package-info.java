/** The value types, and the interfaces that techniques and controllers implement. Later versions of Foothold keep this package working. */
@NullMarked
package foothold.api;

import org.jspecify.annotations.NullMarked;
