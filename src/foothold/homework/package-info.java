/** Setting homework, handing it in, and marking it by replay. */
@NullMarked
package foothold.homework;

import org.jspecify.annotations.NullMarked;
