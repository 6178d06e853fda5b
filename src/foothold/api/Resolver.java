package foothold.api;

import java.util.List;

/** Moves a box by one step, without leaving it inside anything. */
public interface Resolver {
  /** Where the box ended up, and what blocked it on the way, in the order that they were met. */
  record Result(Box box, List<Contact> contacts) {}

  Result move(Box box, Vector2 step, Solids solids);
}
