/** The lanes as controls, with the strips and cards above and below them. */
@NullMarked
package foothold.app.stage.controls;

import org.jspecify.annotations.NullMarked;
