package foothold.api;

/** A stretch of a line, from {@code min} to {@code max}. */
public record Span(double min, double max) {
  public static final Span EMPTY = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

  public boolean isEmpty() {
    return min > max;
  }

  public double edge(Side side) {
    return side.sign() > 0 ? max : min;
  }
}
