package foothold.engine.body;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.trace.SourceRef;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.util.Set;

/** An upright box that the world blocks. How it is made to move is up to its controller. */
public interface Body {
  Quantity WIDTH = Quantity.of(
      "body.width", "Body width", Unit.SIZE, 0.2, 2, 0.75, "The width of the box that collides.");
  Quantity HEIGHT = Quantity.of(
      "body.height", "Body height", Unit.SIZE, 0.2, 3, 0.9, "The height of the box that collides.");

  static Vector2 sizeUnder(Tuning tuning) {
    return new Vector2(tuning.get(WIDTH), tuning.get(HEIGHT));
  }

  /** The middle of its underside. */
  Vector2 feet();

  Vector2 size();

  default Box box() {
    return Box.standingOn(feet(), size());
  }

  Contacts contacts();

  /** Whether something moving has left it no room. */
  boolean isCrushed();

  /** How far it and the blocks may sink into what they rest on. */
  default double slack() {
    return 0;
  }

  /** Whether it has joints of its own to hang on. */
  default boolean canTether() {
    return false;
  }

  /** Keeps its middle within a distance of a point, for the coming step, if it can. */
  default void tether(Vector2 anchor, double length) {}

  /** Whether it believes that it could jump. */
  default boolean isGrounded() {
    return contacts().has(Side.BOTTOM);
  }

  /**
   * What its last move cost.
   *
   * @param pairs how many pairs of shapes were considered
   * @param heights how many times a surface was asked for its height
   */
  record Work(int pairs, int heights) {}

  Work work();

  /** Called before each tick, and before it is first placed. */
  void tune(Tuning tuning);

  /** What a moving solid asks before it takes its step. */
  BlockPusher blockPusher();

  /** The blocks' turn, which comes before the body's. While the player is dead, the body is not {@code present}. */
  void moveBlocks(double gravity, boolean present, TickContext context);

  /** Puts it somewhere without travelling there, and finds what it touches. */
  void place(Vector2 feet, Vector2 size);

  /** Changes its size where it stands, and leaves what it is standing on alone. */
  void resize(Vector2 size);

  /** Lets it pass through these colliders, by id, until told otherwise. */
  void ignore(Set<Integer> colliders);

  /** Sends a loose block off at a velocity. */
  void knockBlock(int id, Vector2 velocity);

  /** Something hits it hard enough to change its velocity by this much. */
  void knock(Vector2 change);

  /** Knocks that its velocity does not show yet. */
  default Vector2 knockToCome() {
    return Vector2.ZERO;
  }

  /** The code that finds its contacts. */
  SourceRef senses();
}
