package foothold.engine.particle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.api.ParticleStore;
import foothold.api.Vector2;
import foothold.content.files.SceneReader;
import foothold.engine.event.GameEvent;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import foothold.technique.particles.Pool;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ParticleSystemTest {
  private static List<Burst> bursts(int tick) {
    return Stream.of(GameEvent.Effect.values())
        .filter(effect -> effect == GameEvent.Effect.FOUNTAIN || tick % 9 == 0)
        .map(effect -> new Burst(
            new GameEvent.Puff(effect, new Vector2(3, 4), new Vector2(0, -1)),
            tick,
            effect.word().length(),
            Tuning.STANDARD))
        .toList();
  }

  private static List<String> contents(ParticleStore store) {
    return IntStream.range(0, store.size())
        .mapToObj(store::get)
        .map(particle ->
            particle.x + " " + particle.y + " " + particle.scale + " " + particle.opacity)
        .sorted()
        .toList();
  }

  @Test
  void aRewindGivesTheSameParticlesAsPlayingDidInEitherStore() {
    for (Choice.Option<Supplier<ParticleStore>> option : ParticleSystem.STORE.options()) {
      ParticleSystem system = new ParticleSystem(option.way());
      IntStream.range(0, 300).forEach(tick -> system.at(tick, ParticleSystemTest::bursts));
      List<String> played = contents(system.at(300, ParticleSystemTest::bursts));
      system.at(500, ParticleSystemTest::bursts);
      assertTrue(played.size() > 900);
      assertEquals(played, contents(system.at(300, ParticleSystemTest::bursts)));
    }
  }

  @Test
  void aFullFountainHoldsAHundredThousandAndThenMakesNoMore() {
    Tuning full = Tuning.STANDARD.with(
        List.of(FountainSettings.RATE.set(50_000.0), FountainSettings.LIFE.set(120.0)));
    IntFunction<List<Burst>> bursts = tick -> List.of(new Burst(
        new GameEvent.Puff(GameEvent.Effect.FOUNTAIN, Vector2.ZERO, new Vector2(0, -1)),
        tick,
        0,
        full));
    ParticleSystem system = new ParticleSystem(Pool::new);
    long made = system.at(150, bursts).made();
    assertEquals(100_000, system.at(160, bursts).size());
    assertEquals(made, system.at(160, bursts).made());
  }

  @Test
  void smokeAndSparksFollowTheirPublishedFigures() {
    ParticleStore store = new Pool();
    new Burst(
            new GameEvent.Puff(GameEvent.Effect.SPARKS, Vector2.ZERO, new Vector2(0, -1)),
            1,
            0,
            Tuning.STANDARD)
        .emit(store);
    assertEquals(24, store.size());
    IntStream.range(0, 24).mapToObj(store::get).forEach(spark -> {
      assertEquals(2.16, Math.hypot(spark.vx, spark.vy) * 32, 0.5);
      assertEquals(0.5, spark.opacity, 0.1);
    });
    ParticleStore smoke = new Pool();
    new Burst(
            new GameEvent.Puff(GameEvent.Effect.SMOKE, Vector2.ZERO, new Vector2(0, -1)),
            1,
            0,
            Tuning.STANDARD)
        .emit(smoke);
    IntStream.range(0, 99).forEach(tick -> smoke.step());
    assertEquals(1 + 99 * 0.05, smoke.get(0).scale, 1e-9);
    smoke.step();
    assertEquals(0, smoke.size());
  }

  @Test
  void particlesNeverChangeARun() {
    Scene scene = SceneReader.read(Path.of("tests/scenes/replay.toml"));
    Played with = Played.of(scene);
    Played without = Played.of(
        scene.withLanes(lane -> lane.with(List.<Setting<?>>of(Kinds.ENABLED.set(false)))));
    assertTrue(with.all("particles.born").sum() > 0);
    assertEquals(with.feet(600), without.feet(600));
  }
}
