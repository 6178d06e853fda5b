package foothold.api;

/** Decides how much of its step a body may take while it is partly inside a one-way barrier. */
public interface BarrierRule {
  /** {@code passable} is the direction in which the barrier may be crossed. */
  Vector2 allowed(Vector2 step, Vector2 passable);
}
