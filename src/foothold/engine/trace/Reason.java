package foothold.engine.trace;

/** Why something happened on a tick, and the code that decided it. */
public record Reason(SourceRef source, Phrase text, Overlay shownWith) {
  /** Whether this says the same thing as another, but for the values. */
  public boolean repeats(Reason other) {
    return source.equals(other.source) && text.pattern().equals(other.text.pattern());
  }
}
