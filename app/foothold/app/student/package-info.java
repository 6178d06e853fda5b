/** A controller of the student's own: compiling its file, and running it where it can do no harm to the window. */
@NullMarked
package foothold.app.student;

import org.jspecify.annotations.NullMarked;
