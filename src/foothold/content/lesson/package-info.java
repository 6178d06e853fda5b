/** The book: chapters, their steps, and the source that they quote. */
@NullMarked
package foothold.content.lesson;

import org.jspecify.annotations.NullMarked;
