package foothold.bench;

import com.badlogic.gdx.physics.box2d.Box2D;
import foothold.api.Vector2;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.KinematicBody;
import foothold.engine.input.Button;
import foothold.engine.scene.Level;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.world.World;
import foothold.technique.rigid.Outlines;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One box, given the same velocities in the same level. The two engines are called directly, with nothing of Foothold's in between. */
@State(Scope.Thread)
public class BodyBench {
  private static final float GRAVITY = 55;
  private static final float DT = (float) TickContext.TICK;

  private final TickContext context = new TickContext(TickContext.TICK, Tuning.STANDARD, Trace.OFF);
  private KinematicBody kinematic;
  private Vector2 velocity = Vector2.ZERO;
  private org.jbox2d.dynamics.Body java;
  private com.badlogic.gdx.physics.box2d.Body nativeBody;
  private int tick;

  @Setup
  public void build() {
    Level level = (Level) Levels.storeys(1, 1, "").subject();
    kinematic = new KinematicBody(new World(level.map()));
    kinematic.place(level.start(), new Vector2(0.75, 0.9));
    java = onJBox2D(Outlines.of(level.map().solidShapes()));
    nativeBody = onBox2D(Outlines.of(level.map().solidShapes()));
  }

  private static org.jbox2d.dynamics.Body onJBox2D(List<List<Vector2>> outlines) {
    var world = new org.jbox2d.dynamics.World(new Vec2(0, GRAVITY));
    var definition = new org.jbox2d.dynamics.BodyDef();
    var ground = world.createBody(definition);
    for (List<Vector2> outline : outlines) {
      var chain = new org.jbox2d.collision.shapes.ChainShape();
      chain.createLoop(
          outline.stream().map(at -> new Vec2((float) at.x(), (float) at.y())).toArray(Vec2[]::new),
          outline.size());
      ground.createFixture(chain, 0);
    }
    definition.type = org.jbox2d.dynamics.BodyType.DYNAMIC;
    definition.fixedRotation = true;
    definition.position.set(2.5f, 18.5f);
    var body = world.createBody(definition);
    var box = new org.jbox2d.collision.shapes.PolygonShape();
    box.setAsBox(0.375f, 0.45f);
    body.createFixture(box, 1).setFriction(0);
    return body;
  }

  private static com.badlogic.gdx.physics.box2d.Body onBox2D(List<List<Vector2>> outlines) {
    Box2D.init();
    var world = new com.badlogic.gdx.physics.box2d.World(
        new com.badlogic.gdx.math.Vector2(0, GRAVITY), true);
    var definition = new com.badlogic.gdx.physics.box2d.BodyDef();
    var ground = world.createBody(definition);
    for (List<Vector2> outline : outlines) {
      var chain = new com.badlogic.gdx.physics.box2d.ChainShape();
      chain.createLoop(outline.stream()
          .map(at -> new com.badlogic.gdx.math.Vector2((float) at.x(), (float) at.y()))
          .toArray(com.badlogic.gdx.math.Vector2[]::new));
      ground.createFixture(chain, 0);
    }
    definition.type = com.badlogic.gdx.physics.box2d.BodyDef.BodyType.DynamicBody;
    definition.fixedRotation = true;
    definition.position.set(2.5f, 18.5f);
    var body = world.createBody(definition);
    var box = new com.badlogic.gdx.physics.box2d.PolygonShape();
    box.setAsBox(0.375f, 0.45f);
    body.createFixture(box, 1).setFriction(0);
    return body;
  }

  private float run() {
    return Levels.keys(++tick).holds(Button.RIGHT) ? 8 : -8;
  }

  /** Each body jumps once a second, by when it has landed. */
  private float rise(double now) {
    return tick % 60 == 40 ? -17.5f : (float) now;
  }

  @Benchmark
  public double kinematic() {
    Vector2 wanted = new Vector2(run(), rise(velocity.y()) + GRAVITY * TickContext.TICK);
    velocity =
        kinematic.move(Vector2.ZERO, wanted.times(TickContext.TICK), context).stop(wanted);
    return kinematic.feet().x();
  }

  @Benchmark
  public double jbox2d() {
    java.setLinearVelocity(new Vec2(run(), rise(java.getLinearVelocity().y)));
    java.getWorld().step(DT, 8, 3);
    return java.getPosition().x;
  }

  @Benchmark
  public double box2d() {
    nativeBody.setLinearVelocity(run(), rise(nativeBody.getLinearVelocity().y));
    nativeBody.getWorld().step(DT, 8, 3);
    return nativeBody.getPosition().x;
  }
}
