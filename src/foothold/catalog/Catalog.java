package foothold.catalog;

import foothold.body.Blocks;
import foothold.body.Body;
import foothold.body.Footing;
import foothold.body.Slopes;
import foothold.body.kinematic.PassRule;
import foothold.body.kinematic.Resolver;
import foothold.body.kinematic.Variants;
import foothold.body.rigid.RigidPicture;
import foothold.body.rigid.RigidVariants;
import foothold.body.rigid.Scenery;
import foothold.body.rigid.Sensors;
import foothold.camera.Camera;
import foothold.camera.CameraStack;
import foothold.camera.Shake;
import foothold.controller.ControllerKind;
import foothold.controller.ForceController;
import foothold.controller.Integrator;
import foothold.controller.KinematicController;
import foothold.controller.ServoController;
import foothold.controller.SlopeGrip;
import foothold.controller.VelocityController;
import foothold.diagram.AxesDiagram;
import foothold.diagram.Diagram;
import foothold.diagram.OverlapDiagram;
import foothold.diagram.RopeDiagram;
import foothold.diagram.SlotsDiagram;
import foothold.diagram.SweepDiagram;
import foothold.entity.Atlas;
import foothold.entity.Barrier;
import foothold.entity.Block;
import foothold.entity.Breakable;
import foothold.entity.Bumper;
import foothold.entity.Checkpoint;
import foothold.entity.Coin;
import foothold.entity.Door;
import foothold.entity.Emitter;
import foothold.entity.EntityType;
import foothold.entity.Exit;
import foothold.entity.NamedRoom;
import foothold.entity.PanTrigger;
import foothold.entity.Pivot;
import foothold.entity.Plate;
import foothold.entity.Platform;
import foothold.entity.Solid;
import foothold.entity.Spikes;
import foothold.entity.Switch;
import foothold.entity.Wiring;
import foothold.entity.enemy.Patrol;
import foothold.entity.enemy.Pursuit;
import foothold.entity.enemy.Walker;
import foothold.entity.swarm.Swarm;
import foothold.loop.GameLoop;
import foothold.move.Climbable;
import foothold.move.CornerCorrection;
import foothold.move.Dash;
import foothold.move.DropThrough;
import foothold.move.Fall;
import foothold.move.Jump;
import foothold.move.JumpArc;
import foothold.move.JumpHeight;
import foothold.move.Ladder;
import foothold.move.Ledge;
import foothold.move.Mantle;
import foothold.move.Ride;
import foothold.move.Run;
import foothold.move.RunUp;
import foothold.move.Surfaces;
import foothold.move.Swim;
import foothold.move.Wall;
import foothold.move.Water;
import foothold.move.grapple.Grapple;
import foothold.move.grapple.Hook;
import foothold.particle.Fountain;
import foothold.particle.Kinds;
import foothold.particle.ParticleSystem;
import foothold.player.Acting;
import foothold.player.FallDamage;
import foothold.player.Flight;
import foothold.player.Life;
import foothold.player.Purse;
import foothold.problem.Names;
import foothold.problem.Place;
import foothold.save.SaveSlot;
import foothold.scene.Figure;
import foothold.scene.Level;
import foothold.scene.Subject;
import foothold.trace.Overlay;
import foothold.tuning.Tunable;
import foothold.world.PassThrough;
import foothold.world.Tile;
import foothold.world.broad.BroadPhases;
import java.util.List;
import java.util.stream.Stream;

/** A new technique, tile, entity or diagram gets one line here. The rest follows from what it declares. */
public final class Catalog {
  public static final List<ControllerKind> CONTROLLERS = List.of(
      ForceController.KIND,
      ServoController.KIND,
      VelocityController.KIND,
      KinematicController.KIND);

  private static final List<ControllerKind> KINEMATIC = List.of(KinematicController.KIND);
  private static final List<ControllerKind> RIGID =
      List.of(ForceController.KIND, ServoController.KIND, VelocityController.KIND);

  public static final List<Technique> TECHNIQUES = List.of(
      everywhere("Running", Run.TUNABLES, Run.PHASE),
      everywhere(
          "Jumping",
          List.of(Jump.SPEED, JumpArc.HEIGHT, JumpArc.TIME, Jump.SIDEWAYS, Jump.LAUNCH),
          JumpArc.OVERLAY,
          Flight.RULER),
      everywhere("Variable height", JumpHeight.TUNABLES),
      everywhere("Falling", Fall.TUNABLES, Fall.PULL),
      everywhere(
          "Forgiveness",
          List.of(Jump.COYOTE_TICKS, Jump.BUFFER_TICKS, Jump.USES_UP, CornerCorrection.REACH),
          Jump.COYOTE,
          Jump.BUFFER,
          CornerCorrection.OVERLAY),
      everywhere("Run-up", RunUp.TUNABLES),
      everywhere("Game loop", GameLoop.TUNABLES, GameLoop.FRAMES, GameLoop.STEPS),
      only(KINEMATIC, "Integration", List.of(Integrator.CHOICE)),
      everywhere("Body", List.of(Body.WIDTH, Body.HEIGHT)),
      only(
          KINEMATIC,
          "Collision",
          List.of(Variants.RESOLVER),
          Resolver.PROBES,
          Resolver.CORRECTIONS,
          Resolver.CANDIDATES),
      only(
          List.of(ForceController.KIND),
          "Physics-driven controller",
          List.of(
              ForceController.DAMPING,
              ForceController.FRICTION,
              ForceController.DRAG,
              ForceController.CLIMB_DAMPING)),
      only(
          List.of(VelocityController.KIND),
          "Velocity-set controller",
          List.of(
              VelocityController.RIDES,
              VelocityController.TAKES_KNOCKS,
              VelocityController.STOPS_AT_WALLS)),
      everywhere("Ladders and ropes", Ladder.TUNABLES, Ladder.REACH, Ladder.CLIMBING),
      everywhere("Pass-through tiles", PassThrough.TUNABLES),
      everywhere("Dropping", List.of(DropThrough.ENABLED)),
      only(
          KINEMATIC,
          "Pass-through rules",
          List.of(Variants.PASS_RULE, Variants.INSIDE_BARRIER),
          PassRule.FLAGS,
          PassRule.SOLID_NOW),
      everywhere("Slopes", List.of(Slopes.MAX_ANGLE, Slopes.SNAP), Footing.OVERLAY),
      only(
          KINEMATIC,
          "Slopes without an engine",
          List.of(Variants.FOOTING, Variants.SLIDE, Variants.SKIN)),
      only(RIGID, "Slopes on the engine", List.of(SlopeGrip.TURN_GRAVITY)),
      everywhere("Surfaces", Surfaces.TUNABLES, Surfaces.TABLE, Surfaces.PATCHES),
      everywhere(
          "Water", List.of(Water.BUOYANCY, Water.DRAG, Swim.SPEED, Swim.ACCEL), Water.FORCES),
      everywhere("Platforms", List.of(Ride.INHERIT, Ride.RULE), Ride.CARRY, Pivot.LIMITS),
      only(
          KINEMATIC,
          "Platforms and blocks without an engine",
          List.of(Variants.ORDER, Blocks.PUSH_SPEED)),
      everywhere(
          "Plates and wires",
          List.of(Plate.RULE, Plate.TICKS, Wiring.PARSER),
          Plate.COUNTS,
          Wiring.WIRES,
          Wiring.TREE),
      only(
          RIGID,
          "Rigid bodies",
          List.of(
              RigidVariants.TERRAIN,
              RigidVariants.SHAPE,
              RigidVariants.GROUND,
              RigidVariants.ONE_WAY,
              RigidVariants.FRICTION,
              RigidVariants.FIRM_BLOCK,
              Blocks.MASS,
              Blocks.FRICTION),
          Scenery.BODIES,
          RigidPicture.PUSHES,
          Sensors.FOOT_EVENTS,
          Sensors.HEAD_EVENTS),
      everywhere("Dash", Dash.TUNABLES, Dash.BAR),
      everywhere("Walls", Wall.TUNABLES, Wall.BAR),
      everywhere(
          "Ledges",
          List.of(
              Ledge.ENABLED, Ledge.REACH, Ledge.CLEARANCE, Ledge.RULE, Mantle.CLIMB, Mantle.TICKS),
          Ledge.HANDS),
      everywhere("Grappling hook", Grapple.TUNABLES, Hook.AIM, Grapple.CIRCLE),
      everywhere("Animation", Acting.TUNABLES, Acting.GRAPH, Acting.FRAMES, Acting.TRIGGERS),
      everywhere("Particles", List.of(Kinds.ENABLED, ParticleSystem.STORE), ParticleSystem.COST),
      everywhere("Fountains", Fountain.TUNABLES),
      everywhere(
          "Health",
          List.of(
              Life.SAFE_TICKS,
              Life.RESPAWN_TICKS,
              Spikes.MERCY,
              FallDamage.ENABLED,
              FallDamage.SAFE,
              FallDamage.DEADLY),
          Life.BAR,
          Life.HITS,
          Purse.BAR,
          Atlas.OVERLAY),
      everywhere(
          "Walkers", List.of(Patrol.MINDS_EDGES, Walker.DAMAGE, Walker.BOUNCE), Pursuit.ROUTE),
      everywhere("Blocks", List.of(Blocks.PUSHABLE, Blocks.KNOCK_UP, Blocks.KNOCK_FORWARD)),
      everywhere(
          "Broad phase", List.of(BroadPhases.CHOICE, BroadPhases.CELL_SIZE), BroadPhases.CELLS),
      everywhere("Swarms", Swarm.TUNABLES, Swarm.PAIRS),
      everywhere("Saving", List.of(SaveSlot.CONTENTS), SaveSlot.OVERLAY),
      everywhere(
          "Camera", Camera.TUNABLES, Camera.AIM, Camera.SAFE, CameraStack.TABLE, Shake.METER));

  public static final List<Tile> TILES = Stream.concat(
          Stream.of(
              Tile.EMPTY,
              Tile.SOLID,
              Tile.RISING,
              Tile.FALLING,
              PassThrough.TILE,
              Climbable.LADDER,
              Climbable.ROPE,
              Water.TILE,
              Hook.POINT),
          Surfaces.TILES.stream())
      .toList();
  public static final List<EntityType> ENTITIES = List.of(
      Solid.TYPE,
      Barrier.TYPE,
      Platform.TYPE,
      Pivot.TYPE,
      Plate.TYPE,
      Switch.TYPE,
      Door.TYPE,
      Block.TYPE,
      Bumper.TYPE,
      Emitter.TYPE,
      PanTrigger.TYPE,
      Coin.TYPE,
      Spikes.TYPE,
      Breakable.TYPE,
      Walker.TYPE,
      Checkpoint.TYPE,
      Exit.TYPE,
      NamedRoom.TYPE,
      Swarm.TYPE);
  public static final List<Diagram> DIAGRAMS = List.of(
      new OverlapDiagram(),
      new SweepDiagram(),
      new AxesDiagram(),
      new SlotsDiagram(),
      new RopeDiagram());

  private Catalog() {}

  private static Technique everywhere(
      String title, List<Tunable<?>> tunables, Overlay... overlays) {
    return only(CONTROLLERS, title, tunables, overlays);
  }

  private static Technique only(
      List<ControllerKind> controllers,
      String title,
      List<Tunable<?>> tunables,
      Overlay... overlays) {
    return new Technique(title, tunables, List.of(overlays), controllers);
  }

  /** The techniques that are at work in a level, with its own wires first, or the diagram as one. */
  public static List<Technique> techniques(Subject subject) {
    if (subject instanceof Level level) {
      return Stream.concat(Stream.of(everywhere("Wiring", level.wires())), TECHNIQUES.stream())
          .toList();
    }
    return List.of(everywhere("Diagram", ((Figure) subject).diagram().tunables()));
  }

  public static List<Tunable<?>> tunables(List<Technique> techniques) {
    return techniques.stream()
        .flatMap(technique -> technique.tunables().stream())
        .toList();
  }

  public static List<Overlay> overlays(Subject subject) {
    if (subject instanceof Figure) {
      return List.of(Overlay.GRID);
    }
    return Stream.concat(
            Overlay.COMMON.stream(),
            TECHNIQUES.stream().flatMap(technique -> technique.overlays().stream()))
        .toList();
  }

  /** Whether a tunable has any effect under a controller. A student's own has the kinematic body. */
  public static boolean applies(Tunable<?> tunable, ControllerKind controller) {
    ControllerKind like = CONTROLLERS.contains(controller) ? controller : KinematicController.KIND;
    return TECHNIQUES.stream()
        .noneMatch(technique ->
            technique.tunables().contains(tunable) && !technique.controllers().contains(like));
  }

  public static ControllerKind controller(String name, Place place) {
    return Names.find(CONTROLLERS, ControllerKind::name, name, "controller", place);
  }
}
