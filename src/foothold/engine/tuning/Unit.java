package foothold.engine.tuning;

/** What a number measures. The unit fixes the hard limit, past which the engine is not trusted. */
public enum Unit {
  SIZE("tiles", 0.05, 20),
  POSITION("tiles", -100, 100),
  SPEED("tiles/s", 0, 1000),
  ACCELERATION("tiles/s²", 0, 100_000),
  TICKS("ticks", 0, 3600),
  SECONDS("seconds", 0.01, 60),
  ANGLE("degrees", 0, 89),
  LENGTH("tiles", 0, 100),
  COUNT("", 0, 1000),
  BIRTHS("per second", 0, 50_000),
  FRAMES("per second", 1, 1000),
  TURN("degrees", -360, 360),
  MASS("× the player's", 0.01, 100),
  RATE("per second", 0, 60),
  SHARE("", 0, 1),
  FACTOR("×", 0, 100);

  private final String symbol;
  private final double low;
  private final double high;

  Unit(String symbol, double low, double high) {
    this.symbol = symbol;
    this.low = low;
    this.high = high;
  }

  public String symbol() {
    return symbol;
  }

  public Range limit() {
    return new Range(low, high);
  }
}
