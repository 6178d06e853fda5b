/** Writes what is on the stage to files: scenes, tables and pictures. */
@NullMarked
package foothold.app.export;

import org.jspecify.annotations.NullMarked;
