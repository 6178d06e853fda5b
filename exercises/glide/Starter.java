import foothold.api.*;

/** A move of your own: the glide. */
public class Starter implements Move {
  /** Called on each tick, after running, jumping and gravity. */
  @Override
  public void step(Player player, Speeds speeds) {}
}
