package foothold.engine.expression;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;

/** The text of an expression and where it was written, so that a mistake can be pointed at. */
record Source(String text, Place start) {
  Place at(int offset) {
    return start.inText(text, offset);
  }

  BadInput mistake(int offset, String cause) {
    return new BadInput(at(offset), cause);
  }
}
