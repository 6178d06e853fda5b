import foothold.api.*;

/** When to grip a ledge. */
public class Starter implements GripRule {
  @Override
  public boolean grips(Corner corner, Vector2 velocity) {
    return false;
  }
}
