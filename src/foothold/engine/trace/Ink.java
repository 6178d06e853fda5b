package foothold.engine.trace;

/** What a mark means. The window chooses the colour. */
public enum Ink {
  /** The thing that moves. */
  SUBJECT,
  /** The thing it meets. */
  OBSTACLE,
  /** Clear, allowed or mended. */
  GOOD,
  /** Blocked, buried or refused. */
  BAD,
  /** Where the eye should go. */
  ACCENT,
  PLAIN,
  FAINT
}
