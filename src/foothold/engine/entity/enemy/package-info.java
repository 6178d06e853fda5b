/** Enemies: a kinematic body, and something in place of the keys to tell it where to go. */
@NullMarked
package foothold.engine.entity.enemy;

import org.jspecify.annotations.NullMarked;
