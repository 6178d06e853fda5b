import foothold.api.*;

/** Riding a moving platform. */
public class Starter implements MoveOrder {
  /** carry and own are distances. A Vector2 has x() and y(). */
  @Override
  public void move(Rider body, Vector2 carry, Vector2 own) {
    body.bePushed();
    body.take(own);
  }
}
