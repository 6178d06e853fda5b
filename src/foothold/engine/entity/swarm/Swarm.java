package foothold.engine.entity.swarm;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.BroadPhase;
import foothold.api.Vector2;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.TickContext;
import foothold.engine.entity.Entity;
import foothold.engine.entity.EntityType;
import foothold.engine.entity.Prop;
import foothold.engine.expression.Field;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Symbol;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import foothold.engine.world.BroadPhases;
import foothold.technique.broadphase.NarrowPhase;
import foothold.technique.broadphase.Pairs;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A growing crowd of bees that bounce off one another. They are harmless, and are there to give a broad phase work. */
public final class Swarm implements Entity {
  public static final EntityType TYPE = new EntityType(
      "swarm",
      List.of(),
      List.of(
          Field.number("count", "How many bees there are.", entity -> ((Swarm) entity).bees.size()),
          Field.number(
              "tests",
              "How many pairs were tested on this tick.",
              entity -> ((Swarm) entity).tests),
          Field.number(
              "axes",
              "How many separating axes were tried on this tick.",
              entity -> ((Swarm) entity).narrow.axesTried()),
          Field.number(
              "bumps",
              "How many times two bees have overlapped.",
              entity -> ((Swarm) entity).bumps)),
      null,
      (placement, number) -> new Swarm(placement.box(), number));

  public static final Quantity COUNT = Quantity.of(
      "swarm.count", "Bees", Unit.COUNT, 0, 500, 300, "How many bees a swarm grows to.");
  public static final Quantity GROWTH =
      Quantity.of("swarm.growth", "New bees a tick", Unit.COUNT, 1, 20, 1, "How quickly it grows.");
  public static final Quantity SIZE =
      Quantity.of("swarm.size", "Bee size", Unit.SIZE, 0.05, 1, 0.2, "The side of one bee.");
  private static final Choice<PairTest> PAIR_TEST = new Choice<>(
      "swarm.test",
      "Pair test",
      "How two bees are found to overlap. All three ways give the same answer.",
      List.of(
          new Choice.Option<>(
              "boxes", "Compare the edges", (phase, one, other) -> one.overlaps(other)),
          new Choice.Option<>("every_axis", "Every axis", NarrowPhase::onEveryAxis),
          new Choice.Option<>("distinct_axes", "No duplicate axes", NarrowPhase::onDistinctAxes)));
  public static final List<Tunable<?>> TUNABLES = List.of(COUNT, GROWTH, SIZE, PAIR_TEST);

  public static final Overlay PAIRS = Overlay.inWorld(
          "pairs",
          "Tested pairs",
          "A line from one bee to each that it is tested against, and the count for all bees.")
      .where(Ink.GOOD, Symbol.DOT, "one bee")
      .where(Ink.GOOD, Symbol.LINE, "to each bee that it is tested against");

  private static final SourceRef TEST = SourceRef.in(Pairs.class, "pairs");
  private static final double SPEED = 1.5;

  private interface PairTest {
    boolean overlaps(NarrowPhase phase, Box one, Box other);
  }

  private static final class Bee {
    Box box = new Box(0, 0, 0, 0);
    Vector2 velocity = Vector2.ZERO;
    boolean bumped;
  }

  private final Box hive;
  private final SplittableRandom random;
  private final List<Bee> bees = new ArrayList<>();
  private Tuning tuning = Tuning.STANDARD;
  private BroadPhase phase;
  private NarrowPhase narrow = new NarrowPhase();
  private int tests;
  private int bumps;

  private Swarm(Box hive, int number) {
    this.hive = hive;
    random = new SplittableRandom(number);
    phase = BroadPhases.of(hive, tuning);
  }

  @Override
  public void move(BlockPusher blocks, TickContext context) {
    int wanted =
        Math.min(context.tuning().ticks(COUNT), bees.size() + context.tuning().ticks(GROWTH));
    if (BroadPhases.differ(context.tuning(), tuning) || wanted < bees.size()) {
      phase = BroadPhases.of(hive, context.tuning());
      bees.subList(Math.min(wanted, bees.size()), bees.size()).clear();
    }
    tuning = context.tuning();
    while (bees.size() < wanted) {
      Bee bee = new Bee();
      bee.box = Box.at(
          hive.topLeft()
              .plus(new Vector2(
                  hive.width() * random.nextDouble(), hive.height() * random.nextDouble())),
          Vector2.ZERO);
      bee.velocity = new Vector2(SPEED, 0).turned(random.nextDouble(2 * StrictMath.PI));
      bees.add(bee);
    }
    for (int number = 0; number < bees.size(); number++) {
      fly(bees.get(number), context);
      phase.put(number, bees.get(number).box);
    }
    collide();
    draw(context.trace());
  }

  /** One that has bumped into any number of others turns aside. So the order of the pairs cannot matter. */
  private void fly(Bee bee, TickContext context) {
    Vector2 velocity = bee.bumped ? bee.velocity.turned(0.3) : bee.velocity;
    Vector2 middle = bee.box.middle();
    bee.velocity = new Vector2(inward(velocity, middle, Axis.X), inward(velocity, middle, Axis.Y));
    bee.box = Box.around(
        middle.plus(bee.velocity.times(context.dt())), new Vector2(1, 1).times(context.get(SIZE)));
    bee.bumped = false;
  }

  private double inward(Vector2 velocity, Vector2 at, Axis axis) {
    double speed = velocity.along(axis);
    return at.along(axis) < hive.min(axis) + 0.2
        ? Math.abs(speed)
        : at.along(axis) > hive.max(axis) - 0.2 ? -Math.abs(speed) : speed;
  }

  private void collide() {
    tests = 0;
    narrow = new NarrowPhase();
    PairTest test = tuning.chosen(PAIR_TEST);
    List<Box> boxes = bees.stream().map(bee -> bee.box).toList();
    Pairs.each(boxes, phase, (one, other) -> meet(bees.get(one), bees.get(other), test));
  }

  private void meet(Bee one, Bee other, PairTest test) {
    tests++;
    if (test.overlaps(narrow, one.box, other.box)) {
      one.bumped = true;
      other.bumped = true;
      bumps++;
    }
  }

  private void draw(Trace trace) {
    if (!trace.isOn() || bees.isEmpty()) {
      return;
    }
    Box first = bees.get(0).box;
    List<Box> lines = new ArrayList<>();
    phase.candidates(
        first,
        other -> lines.add(new Box(
            first.middle().x(),
            first.middle().y(),
            bees.get(other).box.middle().x(),
            bees.get(other).box.middle().y())));
    BroadPhases.draw(phase, hive, trace);
    trace.draw(PAIRS, Mark.Many.of(Ink.GOOD, Mark.Many.As.LINES, lines));
    for (boolean bumped : List.of(false, true)) {
      trace.draw(
          Overlay.PICTURE,
          Mark.Many.of(
              bumped ? Ink.BAD : Ink.SUBJECT,
              Mark.Many.As.AREAS,
              bees.stream()
                  .filter(bee -> bee.bumped == bumped)
                  .map(bee -> bee.box)
                  .toList()));
    }
    trace.draw(PAIRS, new Mark.Spot(Ink.GOOD, first.middle()));
    trace.aside(PAIRS, TEST, "{} bees, and {} pairs tested", bees.size(), tests);
  }

  @Override
  public Box box() {
    return hive;
  }

  @Override
  public @Nullable Prop prop() {
    return null;
  }
}
