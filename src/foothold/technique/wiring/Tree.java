package foothold.technique.wiring;

import java.util.List;

/** An expression as a tree. Each node knows where in the text it was found. */
public sealed interface Tree {
  int offset();

  default List<Tree> children() {
    return List.of();
  }

  static Tree unary(Token sign, Tree operand) {
    return new Unary(sign.text(), operand, sign.offset());
  }

  static Tree binary(Tree left, Token sign, Tree right) {
    return new Binary(sign.text(), left, right, sign.offset());
  }

  record Numeral(double value, int offset) implements Tree {}

  record Truth(boolean value, int offset) implements Tree {}

  record Quote(String text, int offset) implements Tree {}

  record Name(String name, int offset) implements Tree {}

  record Unary(String op, Tree operand, int offset) implements Tree {
    @Override
    public List<Tree> children() {
      return List.of(operand);
    }
  }

  record Binary(String op, Tree left, Tree right, int offset) implements Tree {
    @Override
    public List<Tree> children() {
      return List.of(left, right);
    }
  }

  record Choice(Tree test, Tree yes, Tree no, int offset) implements Tree {
    @Override
    public List<Tree> children() {
      return List.of(test, yes, no);
    }
  }

  record Call(String function, List<Tree> values, int offset) implements Tree {
    @Override
    public List<Tree> children() {
      return values;
    }
  }
}
