/** The list of everything that scenes can name. */
@NullMarked
package foothold.engine.catalog;

import org.jspecify.annotations.NullMarked;
