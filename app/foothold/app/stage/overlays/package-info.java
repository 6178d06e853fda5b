/** Draws what explains the level, such as marks, callouts and panels, and puts one picture together. */
@NullMarked
package foothold.app.stage.overlays;

import org.jspecify.annotations.NullMarked;
