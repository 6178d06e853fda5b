package foothold.engine.simulation;

import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.input.Input;
import foothold.engine.scene.Figure;
import foothold.engine.trace.Trace;
import java.util.List;
import java.util.Set;

/** A diagram, drawn afresh from whatever the tunables are. */
final class FigureSimulation implements Simulation {
  private final Figure figure;
  private TickContext last;

  FigureSimulation(Figure figure, TickContext start) {
    this.figure = figure;
    this.last = start;
  }

  @Override
  public void step(Input input, TickContext context) {
    last = context;
  }

  @Override
  public Row row() {
    return new Row(figure.fields(), last.tuning());
  }

  @Override
  public Frame frame() {
    Trace picture = Trace.on();
    figure.diagram().draw(last.tuning(), picture);
    return new Frame(null, List.of(), Set.of(), figure.bounds(), Vector2.ZERO, List.of(), picture);
  }
}
