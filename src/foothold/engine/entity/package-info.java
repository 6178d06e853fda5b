/** Things in a level that are not tiles: platforms, bumpers, coins. */
@NullMarked
package foothold.engine.entity;

import org.jspecify.annotations.NullMarked;
