/** Setting homework, handing it in, and marking it by replay. */
@NullMarked
package foothold.content.homework;

import org.jspecify.annotations.NullMarked;
