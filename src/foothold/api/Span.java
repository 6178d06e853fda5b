package foothold.api;

/** A stretch of a line, from {@code min} to {@code max}. */
public record Span(double min, double max) {
  public double edge(Side side) {
    return side.sign() > 0 ? max : min;
  }
}
