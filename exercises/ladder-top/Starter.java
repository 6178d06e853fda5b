import foothold.api.*;

/** Getting off at the top of a ladder. */
public class Starter implements LadderTop {
  /**
   * body.feet() is the y of the feet, and top is the y of the ladder's top.
   * wanted is the vertical velocity that the keys ask for.
   */
  @Override
  public boolean arrives(Climber body, double top, double wanted, double dt) {
    return false;
  }
}
