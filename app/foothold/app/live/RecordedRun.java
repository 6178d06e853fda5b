package foothold.app.live;

import foothold.content.files.SceneReader;
import foothold.engine.particle.Burst;
import foothold.engine.particle.ParticleSystem;
import foothold.engine.scene.Figure;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Replay;
import foothold.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays a scene in the instrumented copy of the engine, which this class is loaded with. */
public final class RecordedRun implements Function<RunRequest, Optional<Recording>> {
  /** Hundreds of ticks with more reports than this would keep a core busy for many seconds. */
  private static final int MOST_REPORTS_ON_A_TICK = 20_000;

  /** Empty if several ticks were asked for, and they can only be recorded one at a time. */
  @Override
  public Optional<Recording> apply(RunRequest request) {
    Scene scene = SceneReader.parse("the stage", request.sceneText());
    Recording recording = new Recording(request.firstTick(), request.lastTick());
    for (Lane lane : scene.lanes()) {
      LaneRun run = new LaneRun(scene, lane, request.code());
      run.skipTo(request.firstTick());
      for (int tick = request.firstTick(); tick <= request.lastTick(); tick++) {
        long reports = Probe.record(recording, request.code(), lane.name(), tick, run::step);
        // Tick 0 builds the level, and so says nothing about the ticks after it.
        if (reports > MOST_REPORTS_ON_A_TICK
            && tick > 0
            && request.lastTick() > request.firstTick()) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(recording);
  }

  /** Each step does all that the stage does for one tick. The first builds the level. */
  private static final class LaneRun {
    private final Scene scene;
    private final Lane lane;
    private final boolean needsParticles;
    private final ParticleSystem particles;
    private final List<List<Burst>> burstsByTick = new ArrayList<>();
    private @Nullable Replay replay;

    LaneRun(Scene scene, Lane lane, List<WatchedCode> code) {
      this.scene = scene;
      this.lane = lane;
      // Particles never touch the game, and there may be very many.
      needsParticles = code.stream().anyMatch(block -> block.file().contains("/particle"));
      particles = new ParticleSystem(scene.take().tuning(lane, 0).chosen(ParticleSystem.STORE));
    }

    /** Plays the ticks before this one. */
    void skipTo(int tick) {
      for (int past = 0; past < tick; past++) {
        stepGame();
      }
      stepParticles();
    }

    void step() {
      stepGame();
      stepParticles();
    }

    private void stepGame() {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      Replay running = replay;
      if (running == null) {
        running = new Replay(scene, lane, scene.take(), Trace.OFF);
      } else {
        running.step(scene.take(), Trace.OFF);
      }
      replay = running;
      if (scene.subject() instanceof Figure) {
        running.frame(); // a diagram does its work as it is drawn
      } else if (needsParticles) {
        burstsByTick.add(running.frame().bursts());
      }
    }

    private void stepParticles() {
      if (!burstsByTick.isEmpty()) {
        particles.at(burstsByTick.size() - 1, burstsByTick::get);
      }
    }
  }
}
