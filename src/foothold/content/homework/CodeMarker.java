package foothold.content.homework;

import foothold.engine.exercise.Exercise;
import java.util.Collections;
import java.util.List;

/** A way of marking the code in one hand-in. */
public interface CodeMarker {
  /** Runs nothing. */
  CodeMarker NONE = (exercises, handIn) -> Collections.nCopies(exercises.size(), Result.NOT_RUN);

  /** A result for each exercise. The hand-in has an answer to every one. */
  List<Result> mark(List<Exercise> exercises, HandIn handIn);
}
