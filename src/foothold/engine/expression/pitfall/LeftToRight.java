package foothold.engine.expression.pitfall;

import foothold.engine.expression.Grammar;
import foothold.engine.expression.Tokens;
import foothold.engine.expression.Tree;

/** One loop for every operator: read a value, then a sign and another value, and so on. */
public final class LeftToRight implements Grammar {
  private static final String[] SIGNS = {
    "or", "^", "and", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"
  };

  // region loop
  @Override
  public Tree read(Tokens tokens) {
    Tree left = value(tokens);
    while (tokens.nextIs(SIGNS)) {
      left = Tree.binary(left, tokens.take(), value(tokens));
    }
    return tokens.choiceOn(left, () -> read(tokens));
  }
  // endregion

  private Tree value(Tokens tokens) {
    return tokens.nextIs("not", "-")
        ? Tree.unary(tokens.take(), value(tokens))
        : tokens.atom(() -> read(tokens));
  }
}
