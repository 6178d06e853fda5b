package foothold.technique.wiring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** An expression's tokens, and the parts that every grammar reads alike. */
public final class Tokens {
  private final List<Token> tokens;
  private int next;

  private Tokens(String text) {
    tokens = Lexer.tokens(text);
  }

  /** Throws a SyntaxException if the text is not one whole expression. */
  public static Tree parse(String text, Grammar grammar) {
    Tokens tokens = new Tokens(text);
    Tree tree = grammar.read(tokens);
    Token rest = tokens.peek();
    if (rest.kind() == Token.Kind.END) {
      return tree;
    }
    String advice = "did you mean to put an operator, such as 'and', ";
    advice += "before it?";
    if (rest.is(",")) {
      advice = "did you mean a decimal point?";
    } else if (rest.text().equalsIgnoreCase("xor")) {
      advice = "did you mean ^, for one or the other but not both?";
    }
    String problem = "unexpected " + rest.describe();
    throw new SyntaxException(rest.offset(), problem, advice);
  }

  /** A number, a name, a call, or whatever inner reads between brackets. */
  public Tree atom(Supplier<Tree> inner) {
    if (accept("(")) {
      Tree bracketed = inner.get();
      expect(")");
      return bracketed;
    }
    Token token = take();
    int at = token.offset();
    return switch (token.kind()) {
      case NUMBER -> new Tree.Numeral(Double.parseDouble(token.text()), at);
      case TEXT -> new Tree.Quote(token.text(), at);
      case NAME -> named(token, inner);
      case SIGN, END ->
        throw new SyntaxException(
            at,
            "found " + token.describe() + " where a value belongs",
            "did you mean to put a number or a name here?");
    };
  }

  private Tree named(Token token, Supplier<Tree> inner) {
    String name = token.text().toLowerCase(Locale.ROOT);
    if (name.equals("true") || name.equals("false")) {
      return new Tree.Truth(name.equals("true"), token.offset());
    }
    if (!accept("(")) {
      return new Tree.Name(token.text(), token.offset());
    }
    List<Tree> arguments = new ArrayList<>();
    do {
      arguments.add(inner.get());
    } while (accept(","));
    expect(")");
    return new Tree.Call(name, arguments, token.offset());
  }

  /** test itself, or a choice on it if a question mark follows. */
  public Tree choiceOn(Tree test, Supplier<Tree> branch) {
    int offset = peek().offset();
    if (!accept("?")) {
      return test;
    }
    Tree yes = branch.get();
    expect(":");
    return new Tree.Choice(test, yes, branch.get(), offset);
  }

  public boolean nextIs(String... signs) {
    return Arrays.stream(signs).anyMatch(peek()::is);
  }

  public Token take() {
    return tokens.get(next++);
  }

  private Token peek() {
    return tokens.get(next);
  }

  private boolean accept(String sign) {
    boolean found = nextIs(sign);
    if (found) {
      next++;
    }
    return found;
  }

  private void expect(String sign) {
    if (!accept(sign)) {
      String problem = "found " + peek().describe() + " too soon";
      String advice = "did you mean to put '" + sign + "' first?";
      throw new SyntaxException(peek().offset(), problem, advice);
    }
  }
}
