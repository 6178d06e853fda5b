package foothold.technique.wiring;

/** A mistake in an expression, and how far into its text it is. */
public class SyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int offset;

  public SyntaxException(int offset, String problem, String advice) {
    super(advice.isEmpty() ? problem : problem + "; " + advice);
    this.offset = offset;
  }

  public int offset() {
    return offset;
  }
}
