package foothold.engine.scene;

import foothold.engine.input.InputTape;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import java.util.List;
import java.util.function.UnaryOperator;

/** Everything in one scene file, and its {@code text}. {@code ticks} is the length of its recorded demo. */
public record Scene(
    Place place,
    String text,
    String title,
    Subject subject,
    List<Lane> lanes,
    Take take,
    int ticks,
    List<Expectation> expectations,
    Show show,
    List<Challenge> challenges) {
  /** The same scene with something about every lane changed. */
  public Scene withLanes(UnaryOperator<Lane> change) {
    return withLanes(lanes.stream().map(change).toList());
  }

  public Scene withLanes(List<Lane> newLanes) {
    return new Scene(
        place, text, title, subject, newLanes, take, ticks, expectations, show, challenges);
  }

  public Scene with(Subject newSubject) {
    return new Scene(
        place, text, title, newSubject, lanes, take, ticks, expectations, show, challenges);
  }

  /** For a run that does not start where the challenges do. */
  public Scene withoutChallenges() {
    return new Scene(
        place, text, title, subject, lanes, take, ticks, expectations, show, List.of());
  }

  /** The same level as a plain recording: one lane, with nothing to predict or to solve. */
  public Scene replaying(Lane lane, Take recording, int length) {
    return new Scene(
        place,
        text,
        title,
        subject,
        List.of(lane),
        recording,
        length,
        List.of(),
        show.withoutQuestions(),
        List.of());
  }

  public InputTape inputs() {
    return take.inputs();
  }

  public Lane lane(String name, Place askedAt) {
    return Names.find(lanes, Lane::name, name, "lane", askedAt);
  }
}
