package foothold.engine.body.rigid;

import foothold.api.FirmBlock;
import foothold.api.GroundSense;
import foothold.api.PreSolveRule;
import foothold.engine.body.rigid.pitfall.BoxPerTile;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Choice.Option;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Unit;
import foothold.technique.block.HeavyBlock;
import foothold.technique.block.pitfall.DynamicBlock;
import foothold.technique.block.pitfall.KinematicBlock;
import foothold.technique.block.pitfall.StaticBlock;
import foothold.technique.rigid.ContactNormals;
import foothold.technique.rigid.FeetWereOutside;
import foothold.technique.rigid.FootCount;
import foothold.technique.rigid.SettledFoot;
import foothold.technique.rigid.pitfall.FootFlag;
import foothold.technique.rigid.pitfall.HeadInFootOut;
import java.util.List;
import java.util.function.Supplier;

/** The decisions about a body on JBox2D that can be made in more than one way. */
public final class RigidVariants {
  public static final Choice<Terrain> TERRAIN = new Choice<>(
      "rigid.terrain",
      "Terrain",
      "How the solid tiles are given to the engine.",
      List.of(
          new Option<>("outline", "Chain outlines", new MergedOutlines()),
          new Option<>("tiles", "A box per tile (pitfall)", new BoxPerTile())));

  public static final Choice<BodyShape> SHAPE = new Choice<>(
      "rigid.shape",
      "Body shape",
      "The shape that the engine is given for the player.",
      List.of(
          new Option<>("box", "Box", BodyShape.BOX),
          new Option<>("capsule", "Capsule", new Capsule())));

  public static final Choice<Supplier<GroundSense>> GROUND = new Choice<>(
      "rigid.ground",
      "Can I jump?",
      "How the body knows that it is on the ground.",
      List.of(
          new Option<>("normals", "Contact normals", ContactNormals::new),
          new Option<>("count", "Sensor, counted", FootCount::new),
          new Option<>("settled", "Sensor, for 5 ticks", SettledFoot::new),
          new Option<>("flag", "Sensor, boolean (pitfall)", FootFlag::new)));

  public static final Choice<Supplier<PreSolveRule>> ONE_WAY = new Choice<>(
      "rigid.one_way",
      "Pass-through",
      "How the engine is told to let the body through a platform.",
      List.of(
          new Option<>("presolve", "Feet were above", FeetWereOutside::new),
          new Option<>("sensors", "Head in, foot out (pitfall)", HeadInFootOut::new)));

  public static final Choice<FirmBlock> FIRM_BLOCK = new Choice<>(
      "block.body",
      "A firm block is",
      "How a block that cannot be pushed is given to the engine.",
      List.of(
          new Option<>("heavy", "Dynamic and heavy", new HeavyBlock()),
          new Option<>("dynamic", "Dynamic (pitfall)", new DynamicBlock()),
          new Option<>("static", "Static (pitfall)", new StaticBlock()),
          new Option<>("kinematic", "Kinematic (pitfall)", new KinematicBlock())));
  public static final Quantity FRICTION = Quantity.of(
      "rigid.friction",
      "Friction all round",
      Unit.FACTOR,
      0,
      1.5,
      0,
      "Friction on every side of the body, as a fixture has unless told otherwise.");

  private RigidVariants() {}
}
