package foothold.engine.expression;

import java.util.function.Supplier;

/**
 * Turns tokens into a tree by recursive descent. There is one method for each level of precedence,
 * loosest first, and each asks the next for its operands.
 */
record Parser(Tokens tokens) {
  // region precedence
  Tree conditional() {
    return tokens.choiceOn(or(), this::conditional);
  }

  private Tree or() {
    return chain(this::exclusiveOr, "or");
  }

  private Tree exclusiveOr() {
    return chain(this::and, "^");
  }

  private Tree and() {
    return chain(this::not, "and");
  }

  private Tree not() {
    return tokens.nextIs("not") ? Tree.unary(tokens.take(), not()) : comparison();
  }

  private Tree comparison() {
    return chain(this::sum, "==", "!=", "<", "<=", ">", ">=");
  }

  private Tree sum() {
    return chain(this::product, "+", "-");
  }

  private Tree product() {
    return chain(this::negation, "*", "/", "%");
  }

  private Tree negation() {
    return tokens.nextIs("-")
        ? Tree.unary(tokens.take(), negation())
        : tokens.atom(this::conditional);
  }

  /** Operands joined by signs of one level, grouped from the left. */
  private Tree chain(Supplier<Tree> operand, String... signs) {
    Tree left = operand.get();
    while (tokens.nextIs(signs)) {
      left = Tree.binary(left, tokens.take(), operand.get());
    }
    return left;
  }
  // endregion
}
