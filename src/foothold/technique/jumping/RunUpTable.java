package foothold.technique.jumping;

import java.util.List;

/** Gives a different jump for each band of running speeds. */
public class RunUpTable {
  private RunUpTable() {}

  // region table
  /**
   * For a take-off at speed "from" or more: what to multiply the jump's
   * speed by, its gravity while rising, and its gravity afterwards.
   */
  public record Row(double from, double jump, double rising, double heavy) {}

  public static final Row STANDING = new Row(0, 1, 1, 1);

  /** The rows go from slowest to fastest. The last that fits wins. */
  public static Row pick(double runSpeed, List<Row> rows) {
    Row found = STANDING;
    for (Row row : rows) {
      if (Math.abs(runSpeed) >= row.from()) {
        found = row;
      }
    }
    return found;
  }
  // endregion
}
