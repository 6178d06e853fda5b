/** Writing a small game that stands alone. */
@NullMarked
package foothold.content.export;

import org.jspecify.annotations.NullMarked;
