package foothold.engine.expression;

/** A way of building a tree from tokens. */
@FunctionalInterface
public interface Grammar {
  Grammar PRECEDENCE = tokens -> new Parser(tokens).conditional();

  /** Reads one expression, and leaves whatever follows it. */
  Tree read(Tokens tokens);
}
