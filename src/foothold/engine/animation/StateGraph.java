package foothold.engine.animation;

import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.util.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Which clip follows which, on foot. A mode such as climbing names its own clip, from any state. */
public final class StateGraph {
  /** What the graph may ask about. It only watches the player, and never moves it. */
  public record Situation(
      boolean grounded, boolean moving, boolean rising, boolean crouching, boolean clipEnded) {}

  /** An arrow of the graph. */
  public record Transition(String from, String to, String when, Predicate<Situation> test) {}

  // region graph
  /** The first that fits is taken. */
  private static final List<Transition> TRANSITIONS = List.of(
      new Transition("idle", "rise", "going up", Situation::rising),
      new Transition("idle", "fall", "in the air", now -> !now.grounded()),
      new Transition("idle", "crouch", "down held", Situation::crouching),
      new Transition("idle", "run", "moving", Situation::moving),
      new Transition("run", "rise", "going up", Situation::rising),
      new Transition("run", "fall", "in the air", now -> !now.grounded()),
      new Transition("run", "crouch", "down held", Situation::crouching),
      new Transition("run", "idle", "stopped", now -> !now.moving()),
      new Transition("rise", "fall", "past the peak", now -> !now.rising()),
      new Transition("fall", "land", "on the ground", Situation::grounded),
      new Transition("fall", "rise", "going up", Situation::rising),
      new Transition("land", "rise", "going up", Situation::rising),
      new Transition("land", "idle", "the clip ended", Situation::clipEnded),
      new Transition("crouch", "idle", "room to stand", now -> !now.crouching()));

  public static Optional<Transition> next(String state, Situation now) {
    for (Transition arrow : TRANSITIONS) {
      if (arrow.from().equals(state) && arrow.test().test(now)) {
        return Optional.of(arrow);
      }
    }
    return Optional.empty();
  }
  // endregion

  private static final List<Mark.Node> NODES = List.of(
      new Mark.Node("crouch", new Vector2(0, 1)),
      new Mark.Node("idle", new Vector2(1, 0)),
      new Mark.Node("run", new Vector2(1, 2)),
      new Mark.Node("rise", new Vector2(2.3, 2)),
      new Mark.Node("fall", new Vector2(3.3, 1)),
      new Mark.Node("land", new Vector2(2.6, 0)));

  private StateGraph() {}

  public static boolean has(String state) {
    return Lists.any(NODES, node -> node.name().equals(state));
  }

  public static Mark picture(String before, String state) {
    return new Mark.Graph(
        Ink.ACCENT,
        NODES,
        TRANSITIONS.stream()
            .map(arrow -> new Mark.Link(arrow.from(), arrow.to()))
            .toList(),
        new Mark.Link(before, state),
        TRANSITIONS.stream()
            .filter(arrow -> arrow.from().equals(before) && arrow.to().equals(state))
            .map(arrow -> before + " → " + state + ": " + arrow.when())
            .findFirst()
            .orElse(state));
  }
}
