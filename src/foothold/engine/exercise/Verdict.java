package foothold.engine.exercise;

import foothold.engine.problem.Place;
import java.util.Optional;

/**
 * How a student's class did in one check.
 *
 * @param tick the first on which it went wrong
 * @param message what went wrong, or empty if nothing did
 * @param blamed the line at fault, if the class threw an exception or had to be stopped
 */
public record Verdict(Check check, int tick, String message, Optional<Place> blamed) {
  public boolean passed() {
    return message.isEmpty();
  }

  public String report() {
    return blamed.map(place -> place + ": ").orElse("") + check.name() + ": " + message;
  }
}
