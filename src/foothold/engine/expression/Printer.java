package foothold.engine.expression;

import foothold.technique.wiring.Tree;
import java.math.BigDecimal;
import java.util.stream.Collectors;

/** Writes a tree as text, with only the brackets that it takes to be read back as the same tree. */
final class Printer {
  private static final int NOT = 4;
  private static final int NEGATION = 8;
  private static final int ATOM = 9;

  private Printer() {}

  static String text(Tree tree) {
    int level = level(tree);
    if (tree instanceof Tree.Unary unary) {
      return (level == NOT ? "not " : "-") + atLeast(level, unary.operand());
    } else if (tree instanceof Tree.Binary binary) {
      // Operators group from the left, so an equal on the right needs brackets.
      return atLeast(level, binary.left()) + " " + binary.op() + " "
          + atLeast(level + 1, binary.right());
    } else if (tree instanceof Tree.Choice choice) {
      return atLeast(level + 1, choice.test()) + " ? " + text(choice.yes()) + " : "
          + text(choice.no());
    } else if (tree instanceof Tree.Call call) {
      return call.values().stream()
          .map(Printer::text)
          .collect(Collectors.joining(", ", call.function() + "(", ")"));
    }
    return label(tree);
  }

  /** One node alone, without its children. */
  static String label(Tree tree) {
    if (tree instanceof Tree.Numeral numeral) {
      return BigDecimal.valueOf(numeral.value()).stripTrailingZeros().toPlainString();
    } else if (tree instanceof Tree.Truth truth) {
      return Boolean.toString(truth.value());
    } else if (tree instanceof Tree.Quote quote) {
      return "'" + quote.text() + "'";
    } else if (tree instanceof Tree.Name name) {
      return name.name();
    } else if (tree instanceof Tree.Unary unary) {
      return unary.op();
    } else if (tree instanceof Tree.Binary binary) {
      return binary.op();
    }
    return tree instanceof Tree.Call call ? call.function() : "? :";
  }

  private static String atLeast(int level, Tree tree) {
    return level(tree) >= level ? text(tree) : "(" + text(tree) + ")";
  }

  /** How tightly a node holds its children: 0 is loosest. */
  private static int level(Tree tree) {
    if (tree instanceof Tree.Unary unary) {
      return unary.op().equals("not") ? NOT : NEGATION;
    } else if (tree instanceof Tree.Binary binary) {
      return switch (binary.op()) {
        case "or" -> 1;
        case "^" -> 2;
        case "and" -> 3;
        case "+", "-" -> 6;
        case "*", "/", "%" -> 7;
        default -> 5;
      };
    }
    return tree instanceof Tree.Choice ? 0 : ATOM;
  }
}
