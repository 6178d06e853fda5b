package foothold.sturdy;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import foothold.Played;
import foothold.RandomLevel;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.problem.Place;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Take;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.Row;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tunable;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No value that a tunable accepts can make a run throw, hang, or hold a number that is not finite. */
@Tag("sweep")
class AnyTuningTest {
  private static final List<Tunable<?>> TUNABLES = Catalog.tunables(Catalog.FEATURES);
  private static final List<Setting<?>> EVERY_MOVE = TUNABLES.stream()
      .filter(tunable -> tunable.key().endsWith(".enabled"))
      .<Setting<?>>map(tunable -> tunable.read(true, Place.of("test")))
      .toList();

  static Stream<String> keys() {
    return TUNABLES.stream().map(Tunable::key);
  }

  @ParameterizedTest
  @MethodSource("keys")
  void eachEndOfItsRange(String key) {
    Tunable<?> tunable =
        TUNABLES.stream().filter(each -> each.key().equals(key)).findFirst().orElseThrow();
    Scene scene = Played.scene(Playground.toml(new Random(key.hashCode())));
    for (Setting<?> end : ends(tunable)) {
      for (ControllerKind controller : Catalog.CONTROLLERS) {
        play(
            scene,
            scene.lanes().get(0).with(controller).with(EVERY_MOVE).with(List.of(end)),
            scene.take(),
            () -> Trace.OFF,
            end.value() + " under " + controller.name());
      }
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 160));
  }

  /** Twenty from the start, and forty more changed on any tick. */
  @ParameterizedTest
  @MethodSource("seeds")
  void manyAtOnce(int seed) {
    Random random = new Random(new Random(seed).nextLong());
    Scene scene = Played.scene(
        random.nextBoolean()
            ? Playground.toml(random)
            : new RandomLevel(seed, 4 + random.nextInt(40), true).toml(false));
    Take take = scene.take();
    for (int edit = 0; edit < 60; edit++) {
      take = take.with(new Edit(
          edit < 20 ? 0 : random.nextInt(scene.ticks()),
          null,
          anyValue(TUNABLES.get(random.nextInt(TUNABLES.size())), random)));
    }
    play(
        scene,
        scene.lanes().get(0).with(Catalog.CONTROLLERS.get(seed % 4)).with(EVERY_MOVE),
        take,
        Trace::on,
        "seed " + seed);
  }

  private static void play(
      Scene scene, Lane lane, Take take, Supplier<Trace> trace, String context) {
    Replay replay = new Replay(scene, lane, take, trace.get());
    while (replay.tick() < scene.ticks()) {
      replay.step(take, trace.get());
      Row row = replay.row();
      for (int slot = 0; slot < row.size(); slot++) {
        if (!Double.isFinite(row.get(slot))) {
          fail(context + ": column " + slot + " on tick " + replay.tick());
        }
      }
      replay
          .frame()
          .trace()
          .reasons()
          .forEach(reason -> assertFalse(reason.text().toString().contains("{}")));
    }
  }

  /** A number has the ends of its slider, and those of what may be typed. */
  private static List<Setting<?>> ends(Tunable<?> tunable) {
    Stream<?> written = tunable instanceof Quantity quantity
        ? Stream.of(quantity.slider(), quantity.unit().limit())
            .flatMap(range -> Stream.of(range.low(), range.high()))
            .distinct()
        : tunable instanceof Choice<?> choice
            ? choice.options().stream().map(Choice.Option::name)
            : Stream.of(true, false);
    return written
        .<Setting<?>>map(value -> tunable.read(value, Place.of("test")))
        .toList();
  }

  private static Setting<?> anyValue(Tunable<?> tunable, Random random) {
    if (tunable instanceof Quantity quantity && random.nextBoolean()) {
      return quantity.nearest(
          random.nextDouble(quantity.slider().low(), quantity.slider().high()));
    }
    return ends(tunable).get(random.nextInt(ends(tunable).size()));
  }
}
