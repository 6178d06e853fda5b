package foothold.engine.problem;

import java.util.Collection;

/** A mistake in something a user wrote. Its message says where, what, and what would mend it. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int KEPT_AT_EACH_END = 300;

  private final transient Place place;
  private final String advice;

  public BadInput(Place place, String cause) {
    super(place + ": " + shortened(cause));
    this.place = place;
    this.advice = shortened(cause);
  }

  /** A message may quote a very long line. The cause is at its start, and the advice at its end. */
  private static String shortened(String cause) {
    return cause.length() <= 2 * KEPT_AT_EACH_END
        ? cause
        : cause.substring(0, KEPT_AT_EACH_END) + "…"
            + cause.substring(cause.length() - KEPT_AT_EACH_END);
  }

  /** A name that is not one of {@code known}, with the nearest one suggested. */
  public static BadInput unknown(Place place, String kind, String name, Collection<String> known) {
    return new BadInput(
        place, "unknown " + kind + " '" + name + "'; " + Spelling.advice(name, known));
  }

  public Place place() {
    return place;
  }

  /** The message without its place, as a sentence. */
  public String advice() {
    return Character.toUpperCase(advice.charAt(0))
        + advice.substring(1)
        + (advice.endsWith("?") ? "" : ".");
  }

  /** The whole message, on one line. */
  public String report() {
    return String.valueOf(getMessage()).replaceAll("\\R", " ");
  }
}
