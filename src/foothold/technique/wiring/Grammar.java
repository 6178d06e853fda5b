package foothold.technique.wiring;

/** A way of building a tree from tokens. */
public interface Grammar {
  /** Reads one expression, and leaves whatever follows it. */
  Tree read(Tokens tokens);
}
