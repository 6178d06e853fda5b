package foothold.engine.body;

import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Unit;

/** The settings of loose blocks. How they move is up to each kind of body. */
public final class Blocks {
  public static final Toggle PUSHABLE = new Toggle(
      "block.pushable",
      "Blocks can be pushed",
      true,
      "Whether running into a block moves it. A dash always does.");
  public static final Quantity KNOCK_UP = Quantity.of(
      "block.knock_up",
      "Knock: up",
      Unit.SPEED,
      0,
      25,
      10,
      "The upward speed that a dash gives a block.");
  public static final Quantity KNOCK_FORWARD = Quantity.of(
      "block.knock_forward",
      "Knock: forward",
      Unit.SPEED,
      0,
      15,
      2,
      "The forward speed that a dash gives a block.");
  public static final Quantity PUSH_SPEED = Quantity.of(
      "block.push_speed",
      "Pushing speed",
      Unit.SPEED,
      0,
      12,
      3,
      "How fast the player moves while pushing a block.");
  public static final Quantity MASS = Quantity.of(
      "block.mass",
      "Block mass",
      Unit.MASS,
      0.1,
      10,
      0.5,
      "How heavy a block is, where the player weighs 1.");
  public static final Quantity FRICTION = Quantity.of(
      "block.friction",
      "Block friction",
      Unit.FACTOR,
      0,
      1.5,
      0.3,
      "How firmly a block grips whatever it rests on.");

  private Blocks() {}
}
