package foothold.engine.trace;

/** How a mark is pictured in a legend. */
public enum Symbol {
  LINE,
  BAR,
  ARROW,
  DOT,
  OUTLINE,
  DASHED,
  AREA,
  HANDLE,
  /** A triangle on the timeline, for something that begins. */
  UP,
  DOWN,
  /** Words, a table or a chart. Its entry in a legend says how to read it. */
  WORDS;

  public static Symbol of(Mark mark) {
    if (mark instanceof Mark.Line || mark instanceof Mark.Cable) {
      return LINE;
    } else if (mark instanceof Mark.Bar || mark instanceof Mark.During) {
      return BAR;
    } else if (mark instanceof Mark.Arrow) {
      return ARROW;
    } else if (mark instanceof Mark.Dot || mark instanceof Mark.Spot) {
      return DOT;
    } else if (mark instanceof Mark.Outline) {
      return OUTLINE;
    } else if (mark instanceof Mark.Ghost) {
      return DASHED;
    } else if (mark instanceof Mark.Area) {
      return AREA;
    } else if (mark instanceof Mark.Loop loop) {
      return loop.filled() ? AREA : OUTLINE;
    } else if (mark instanceof Mark.Handle) {
      return HANDLE;
    } else if (mark instanceof Mark.Event event) {
      return event.begins() ? UP : DOWN;
    } else if (mark instanceof Mark.Many many) {
      return switch (many.as()) {
        case AREAS -> AREA;
        case OUTLINES -> OUTLINE;
        case LINES -> LINE;
      };
    }
    return WORDS;
  }
}
