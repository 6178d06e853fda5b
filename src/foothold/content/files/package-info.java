/** Reading what users write. Every mistake ends in a {@link foothold.engine.problem.BadInput}. */
@NullMarked
package foothold.content.files;

import org.jspecify.annotations.NullMarked;
