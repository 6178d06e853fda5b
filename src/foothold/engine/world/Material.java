package foothold.engine.world;

import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;

/** What a tile is made of. That decides how it feels underfoot, and how it is drawn. */
public enum Material {
  AIR,
  ROCK,
  ICE,
  STICKY,
  BELT_LEFT,
  BELT_RIGHT,
  PLANK,
  LADDER,
  ROPE,
  WATER,
  GRAPPLE_POINT;

  public static final Quantity BELT_SPEED = Quantity.of(
      "surface.belt_speed",
      "Travelator speed",
      Unit.SPEED,
      0,
      12,
      3,
      "How fast the surface of a travelator moves.");

  /** How fast its surface moves to the right. */
  public double beltSpeed(Tuning tuning) {
    return switch (this) {
      case BELT_LEFT -> -tuning.get(BELT_SPEED);
      case BELT_RIGHT -> tuning.get(BELT_SPEED);
      default -> 0;
    };
  }
}
