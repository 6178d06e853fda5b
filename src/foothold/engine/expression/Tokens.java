package foothold.engine.expression;

import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The tokens of an expression, to be taken one at a time, and the parts that every grammar reads alike. */
public final class Tokens {
  private final Source source;
  private final List<Token> tokens;
  private int next;

  private Tokens(Source source) {
    this.source = source;
    this.tokens = Lexer.tokens(source);
  }

  static Tree parse(Source source, Grammar grammar) {
    Tokens tokens = new Tokens(source);
    Tree tree = grammar.read(tokens);
    Token rest = tokens.peek();
    if (rest.kind() != Token.Kind.END) {
      String advice = rest.is(",")
          ? "did you mean a decimal point?"
          : Spelling.fold(rest.text()).equals("xor")
              ? "did you mean ^, for one or the other but not both?"
              : "did you mean to put an operator, such as 'and', before it?";
      throw source.mistake(rest.offset(), "unexpected " + rest.describe() + "; " + advice);
    }
    return tree;
  }

  /** A number, a name, a call, or something in brackets, which is read by {@code inner}. */
  public Tree atom(Supplier<Tree> inner) {
    if (accept("(")) {
      Tree bracketed = inner.get();
      expect(")");
      return bracketed;
    }
    Token token = take();
    return switch (token.kind()) {
      case NUMBER -> new Tree.Numeral(Double.parseDouble(token.text()), token.offset());
      case TEXT -> new Tree.Quote(token.text(), token.offset());
      case NAME -> named(token, inner);
      case SIGN, END ->
        throw source.mistake(
            token.offset(),
            "found " + token.describe()
                + " where a value belongs; did you mean to put a number or a name here?");
    };
  }

  private Tree named(Token token, Supplier<Tree> inner) {
    String name = Spelling.fold(token.text());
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

  /** {@code test} itself, or a choice on it if a question mark follows. */
  public Tree choiceOn(Tree test, Supplier<Tree> branch) {
    int offset = peek().offset();
    if (!accept("?")) {
      return test;
    }
    Tree yes = branch.get();
    expect(":");
    return new Tree.Conditional(test, yes, branch.get(), offset);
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
      throw source.mistake(
          peek().offset(),
          "found " + peek().describe() + " too soon; did you mean to put '" + sign + "' first?");
    }
  }
}
