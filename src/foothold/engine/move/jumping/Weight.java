package foothold.engine.move.jumping;

/** What gravity is multiplied by, on the way up and on the way down. */
public record Weight(double rising, double falling) {
  public static final Weight USUAL = new Weight(1, 1);
}
