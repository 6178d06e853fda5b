package foothold.engine.body.rigid;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.FirmBlock;
import foothold.api.Vector2;
import foothold.engine.body.Blocks;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import foothold.technique.block.Holes;
import foothold.technique.slope.Separation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;

/** Gives each block the type and mass that it should have, and knocks it when told to. */
final class RigidBlocks {
  /** A knocked block has come to rest once it has been this slow, this long. */
  private static final double SLOW = 0.05;

  private static final int TICKS_TO_SETTLE = 3;

  /** A longer push in one tick would drive the blocks of a row into each other. */
  private static final double TOO_FAR_FOR_THE_ENGINE = 0.3;

  /** Far enough into a hole for its side to stop a block. */
  private static final double JUST_INSIDE = 0.06;

  private final World level;
  private final Map<Integer, Body> bodies;
  private final Map<Integer, Integer> knocked = new LinkedHashMap<>();

  RigidBlocks(World level, Map<Integer, Body> bodies) {
    this.level = level;
    this.bodies = bodies;
  }

  void tune(Collider block, Tuning tuning) {
    Body body = Objects.requireNonNull(bodies.get(block.id()));
    double belt = beltUnder(block.box(), tuning);
    FirmBlock.Setup setup = tuning.get(Blocks.PUSHABLE)
        ? new FirmBlock.Setup(FirmBlock.Type.DYNAMIC, tuning.get(Blocks.MASS), 0)
        : tuning.chosen(RigidVariants.FIRM_BLOCK).atRest(tuning.get(Blocks.MASS), belt);
    boolean still =
        JBox2D.fromEngine(body.getLinearVelocity()).minus(new Vector2(belt, 0)).length() < SLOW;
    knocked.computeIfPresent(block.id(), (id, ticks) -> still ? ticks + 1 : 0);
    knocked.remove(block.id(), TICKS_TO_SETTLE);
    FirmBlock.Type type = knocked.containsKey(block.id()) ? FirmBlock.Type.DYNAMIC : setup.type();
    body.setType(BodyType.valueOf(type.name()));
    if (type == FirmBlock.Type.KINEMATIC) {
      body.setLinearVelocity(JBox2D.toEngine(new Vector2(setup.speed(), 0)));
    }
    weigh(body, setup.mass());
  }

  /** {@code pushed} is where moving solids would push blocks to. A push that is slow enough is left to the engine. */
  void beforeStep(List<Collider> pushed, double dt) {
    for (Collider block : pushed) {
      Body body = Objects.requireNonNull(bodies.get(block.id()));
      Vector2 shift = block.box().topLeft().minus(level.latest(block).box().topLeft());
      if (body.getType() == BodyType.DYNAMIC && shift.length() > TOO_FAR_FOR_THE_ENGINE) {
        body.setTransform(body.getPosition().add(JBox2D.toEngine(shift)), 0);
      }
    }
    level.looseBlocks().forEach(block -> dropIntoHole(block, dt));
  }

  /** The engine would let a block skate over a hole of its own width, so it is set down just inside. */
  private void dropIntoHole(Collider block, double dt) {
    Body body = Objects.requireNonNull(bodies.get(block.id()));
    Vector2 last = block.motion().moved().with(Axis.Y, 0);
    double way = last.x() + body.getLinearVelocity().x * dt;
    if (body.getType() != BodyType.DYNAMIC || way == 0 || body.getLinearVelocity().y < -SLOW) {
      return;
    }
    // A push can arrive during a step, so the last step is looked along as well as the next.
    Holes.stepToHole(block.box().moved(last.times(-1)), way, level).ifPresent(dx -> {
      Vector2 shift = new Vector2(dx - last.x(), JUST_INSIDE);
      if (Separation.depthOf(
              block.box().moved(shift),
              (box, step) -> Lists.only(level.along(box, step), other -> other.id() != block.id()))
          < SLOW) {
        body.setTransform(body.getPosition().add(JBox2D.toEngine(shift)), 0);
        body.setLinearVelocity(JBox2D.toEngine(new Vector2(0, body.getLinearVelocity().y)));
      }
    });
  }

  // region knock
  void knock(int id, Vector2 velocity) {
    Body body = Objects.requireNonNull(bodies.get(id));
    body.setType(BodyType.DYNAMIC);
    body.setLinearVelocity(JBox2D.toEngine(velocity));
    knocked.put(id, 0);
  }
  // endregion

  private double beltUnder(Box box, Tuning tuning) {
    return DoubleStream.of(box.middle().x(), box.left(), box.right())
        .map(x -> level.map().at(new Vector2(x, box.bottom() + 0.05)).material().beltSpeed(tuning))
        .filter(speed -> speed != 0)
        .findFirst()
        .orElse(0);
  }

  private static void weigh(Body body, double mass) {
    if (body.getMass() != (float) mass) {
      MassData data = new MassData();
      data.mass = (float) mass;
      body.setMassData(data); // any body that is not dynamic ignores this
    }
  }
}
