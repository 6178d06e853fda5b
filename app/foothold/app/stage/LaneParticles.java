package foothold.app.stage;

import foothold.api.ParticleStore;
import foothold.app.look.Changes;
import foothold.engine.particle.ParticleSystem;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.tuning.Tuning;
import foothold.technique.particles.Pool;
import java.util.List;
import java.util.Locale;

/** One lane's particles on the stage, and what they have cost. The cost is measured here, outside the run. */
final class LaneParticles {

  private final ParticleArt art = new ParticleArt();
  private final Changes source = new Changes();
  private final Costs milliseconds = new Costs();
  private final Costs drawing = new Costs();
  private final Costs kilobytes = new Costs();
  private ParticleSystem system = new ParticleSystem(Pool::new);
  private int tick;
  private int alive;
  private long moves;

  void paint(Brush brush, Instant instant, Tuning tuning, boolean measured) {
    LaneHistory history = instant.history();
    // A new history may have a different past.
    if (source.in(history, tuning.get(ParticleSystem.STORE))) {
      system = new ParticleSystem(tuning.chosen(ParticleSystem.STORE));
    }
    if (!system.canStepTo(instant.tick())) {
      // What was measured elsewhere on the timeline says nothing about here.
      List.of(milliseconds, drawing, kilobytes).forEach(Costs::clear);
    }
    int steps = measured && system.canStepTo(instant.tick()) ? instant.tick() - tick : 0;
    long bytes = steps > 0 ? Costs.allocated() : 0;
    long movedBefore = system.moved();
    long began = System.nanoTime();
    ParticleStore store = system.at(
        instant.tick(),
        past -> history.frames().containsKey(past) ? history.frame(past).bursts() : List.of());
    if (steps > 0) {
      milliseconds.note((System.nanoTime() - began) / 1e6 / steps);
      kilobytes.note((Costs.allocated() - bytes) / 1000.0 / steps);
      moves = (store.moved() - movedBefore) / steps;
    }
    tick = instant.tick();
    alive = store.size();
    long beganDrawing = System.nanoTime();
    art.paint(brush, store);
    if (steps > 0) {
      drawing.note((System.nanoTime() - beganDrawing) / 1e6);
    }
  }

  void paintCost(PanelPainter panels) {
    panels.gauges(
        String.format(Locale.ROOT, "%,d alive", alive)
            + (milliseconds.samples().isEmpty()
                ? ""
                : String.format(Locale.ROOT, ", %,d moved", moves)),
        List.of(
            new PanelPainter.Gauge("update", "ms", milliseconds.samples(), 4),
            new PanelPainter.Gauge("draw", "ms", drawing.samples(), 4),
            new PanelPainter.Gauge("garbage", "kB", kilobytes.samples(), 50)));
  }
}
