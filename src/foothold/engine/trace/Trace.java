package foothold.engine.trace;

import foothold.engine.util.Lists;
import foothold.technique.timing.Stopwatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The marks and reasons of one tick. Check {@link #isOn} before doing work just to draw. */
public final class Trace {
  /** Keeps nothing, for runs that nobody watches. */
  public static final Trace OFF = new Trace(List.of(), List.of(), false);

  /** A mark and the overlay that shows it. */
  public record Drawn(Overlay overlay, Mark mark) {}

  private final List<Drawn> marks;
  private final List<Reason> reasons;
  private final boolean on;

  private Trace(List<Drawn> marks, List<Reason> reasons, boolean on) {
    this.marks = marks;
    this.reasons = reasons;
    this.on = on;
  }

  public static Trace on() {
    return new Trace(new ArrayList<>(), new ArrayList<>(), true);
  }

  /** Lists a timer that is running. {@code reader} is the code that decides something by it. */
  public void timer(String event, Stopwatch since, SourceRef reader) {
    if (isOn() && since.isRunning()) {
      timer(event, since.ticks(), reader);
    }
  }

  public void timer(String event, int ticksSince, SourceRef reader) {
    if (isOn()) {
      aside(Overlay.TIMERS, reader, "since {}: {} ticks", event, ticksSince);
    }
  }

  public boolean isOn() {
    return on;
  }

  public void draw(Overlay overlay, Mark mark) {
    if (on) {
      marks.add(new Drawn(overlay, mark));
    }
  }

  /** Notes a reason, with {@code {}} in the pattern for each value. */
  public void because(SourceRef source, String pattern, Object... values) {
    aside(Overlay.PICTURE, source, pattern, values);
  }

  /** A reason that would crowd out the others, and so is given only while its overlay is on. */
  public void aside(Overlay overlay, SourceRef source, String pattern, Object... values) {
    if (on) {
      reasons.add(new Reason(source, Phrase.of(pattern, values), overlay));
    }
  }

  /** The same trace in less memory: what has not changed since an earlier one is that one's. */
  public Trace sharingWith(Trace earlier) {
    return new Trace(
        Lists.sharing(marks, earlier.marks), Lists.sharing(reasons, earlier.reasons), on);
  }

  public List<Drawn> marks() {
    return Collections.unmodifiableList(marks);
  }

  public List<Reason> reasons() {
    return Collections.unmodifiableList(reasons);
  }
}
