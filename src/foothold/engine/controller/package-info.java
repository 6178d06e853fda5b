/** Four ways of turning what the player wants into motion. */
@NullMarked
package foothold.engine.controller;

import org.jspecify.annotations.NullMarked;
