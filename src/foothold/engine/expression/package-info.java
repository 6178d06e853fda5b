/** The little language of expectations, challenges and wiring: text, tokens, tree, formula. */
@NullMarked
package foothold.engine.expression;

import org.jspecify.annotations.NullMarked;
