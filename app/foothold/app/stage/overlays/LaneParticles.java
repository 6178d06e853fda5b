package foothold.app.stage.overlays;

import foothold.api.ParticleStore;
import foothold.app.stage.art.Brush;
import foothold.app.stage.art.ParticleArt;
import foothold.engine.particle.ParticleSystem;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Tuning;
import foothold.technique.particles.Pool;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One lane's particles on the stage, and what they have cost. The cost is measured here, outside the run. */
final class LaneParticles {

  private final ParticleArt art = new ParticleArt();

  private final Costs milliseconds = new Costs();
  private final Costs drawing = new Costs();
  private final Costs kilobytes = new Costs();
  private ParticleSystem system = new ParticleSystem(Pool::new);
  private @Nullable Source source;
  private int tick;
  private int alive;
  private long moves;

  /** What the particles were made from. */
  private record Source(LaneHistory history, Choice.Option<?> store) {}

  void paint(Brush brush, Instant instant, boolean measured) {
    Tuning tuning = instant.lane().tuning();
    LaneHistory history = instant.history();
    // A new history may have a different past.
    Source now = new Source(history, tuning.get(ParticleSystem.STORE));
    if (!now.equals(source)) {
      source = now;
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
