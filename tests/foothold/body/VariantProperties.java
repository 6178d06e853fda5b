package foothold.body;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.catalog.Catalog;
import foothold.controller.ControllerKind;
import foothold.problem.Place;
import foothold.scene.Edit;
import foothold.scene.Scene;
import foothold.scene.Take;
import foothold.simulation.Replay;
import foothold.simulation.Row;
import foothold.trace.Trace;
import foothold.tuning.Choice;
import foothold.tuning.Quantity;
import foothold.tuning.Setting;
import foothold.tuning.Tunable;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Any choice can be changed on any tick, under any controller, in any level. */
class VariantProperties {
  private static final List<Tunable<?>> TUNABLES = Catalog.tunables(Catalog.TECHNIQUES);

  private static final String EXTRAS = """
      [[entity]]
      type = 'block'
      at = [9, 4]
      [[entity]]
      type = 'plate'
      id = 'plate'
      at = [9, 10.8]
      size = [3, 0.2]
      [[entity]]
      type = 'barrier'
      at = [11.5, 4]
      passable = ['plate.state ? 1 : -1', 0.5]
      """;

  @Property(seed = "6", tries = 120, shrinking = ShrinkingMode.OFF)
  void nothingThrowsAndEveryValueStaysFinite(@ForAll long seed) {
    Random random = new Random(seed);
    ControllerKind controller = Catalog.CONTROLLERS.get(random.nextInt(Catalog.CONTROLLERS.size()));
    Scene scene =
        Played.scene(new RandomLevel(seed, 4 + random.nextInt(40), true).toml(false) + EXTRAS);
    Take take = scene.take();
    for (int edit = 0; edit < 60; edit++) {
      take = take.with(new Edit(
          random.nextInt(scene.ticks()),
          null,
          anyValue(TUNABLES.get(random.nextInt(TUNABLES.size())), random)));
    }
    Replay replay = new Replay(scene, scene.lanes().get(0).with(controller), take, Trace.on());
    while (replay.tick() < scene.ticks()) {
      replay.step(take, Trace.on());
      Row row = replay.row();
      assertTrue(
          IntStream.range(0, row.size()).mapToDouble(row::get).allMatch(Double::isFinite),
          "tick " + replay.tick());
      replay
          .frame()
          .trace()
          .reasons()
          .forEach(reason -> assertFalse(reason.text().toString().contains("{}")));
    }
  }

  private static Setting<?> anyValue(Tunable<?> tunable, Random random) {
    if (tunable instanceof Quantity quantity) {
      return quantity.set(
          random.nextBoolean() ? quantity.slider().low() : quantity.slider().high());
    }
    Object written = tunable instanceof Choice<?> choice
        ? choice.options().get(random.nextInt(choice.options().size())).name()
        : random.nextBoolean();
    return tunable.read(written, Place.of("test"));
  }
}
