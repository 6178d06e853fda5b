package foothold.engine.player;

import foothold.api.Vector2;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.technique.animation.StateGraph;
import java.util.List;

/** Lays out the {@link StateGraph} for its overlay. */
final class StatePicture {
  private static final List<Mark.Node> NODES = List.of(
      new Mark.Node("crouch", new Vector2(0, 1)),
      new Mark.Node("idle", new Vector2(1, 0)),
      new Mark.Node("run", new Vector2(1, 2)),
      new Mark.Node("rise", new Vector2(2.3, 2)),
      new Mark.Node("fall", new Vector2(3.3, 1)),
      new Mark.Node("land", new Vector2(2.6, 0)));

  private StatePicture() {}

  static Mark of(String before, String state) {
    return new Mark.Graph(
        Ink.ACCENT,
        NODES,
        StateGraph.ARROWS.stream()
            .map(arrow -> new Mark.Link(arrow.from(), arrow.to()))
            .toList(),
        new Mark.Link(before, state),
        StateGraph.ARROWS.stream()
            .filter(arrow -> arrow.from().equals(before) && arrow.to().equals(state))
            .map(arrow -> before + " → " + state + ": " + arrow.why())
            .findFirst()
            .orElse(state));
  }
}
