/** Draws the level: sky, tiles, entities, the player and particles. */
@NullMarked
package foothold.app.stage.art;

import org.jspecify.annotations.NullMarked;
