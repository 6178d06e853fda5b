package foothold.engine.problem;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers with a point as the decimal mark, whatever the computer's language. */
public final class Decimals {
  private Decimals() {}

  /** Rounds to at most {@code places} decimals and drops trailing zeros. */
  public static String text(double value, int places) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    return new BigDecimal(value)
        .setScale(places, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  public static String text(double value) {
    return text(value, 6);
  }

  /** The shortest text that reads back as just this number. */
  public static String exactly(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
