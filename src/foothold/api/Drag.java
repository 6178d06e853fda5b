package foothold.api;

/** A way of slowing a body that is driven by a constant force, which would otherwise speed up for ever. */
public interface Drag {
  /** Slows the body during the coming step. {@code rate} is the share of its speed lost in a second. */
  void apply(PhysicsBody body, double rate);
}
