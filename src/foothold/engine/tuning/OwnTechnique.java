package foothold.engine.tuning;

import foothold.engine.problem.Place;
import java.util.function.Consumer;

/** A student's compiled class, ready to be played in any number of runs. */
public interface OwnTechnique {
  /** The class in one run. It shares nothing with any other run, not even static fields. */
  interface Use {
    /** Picks the class in place of the built-in technique. */
    Setting<?> setting();

    /** Gives it a new tick's allowance of work. */
    void beginTick();
  }

  /** Thrown from a call of the class, if that throws or has to be stopped. */
  final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Place place;

    public Failure(Place place, String what) {
      super(what);
      this.place = place;
    }

    public Place place() {
      return place;
    }
  }

  Socket<?> socket();

  /** The student's file. */
  Place place();

  /** Whatever the class prints goes to {@code console}. */
  Use start(Consumer<String> console);
}
