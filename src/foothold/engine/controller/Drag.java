package foothold.engine.controller;

import foothold.engine.body.TickContext;
import foothold.engine.body.rigid.RigidBody;

/** A way of slowing a force-driven body, which would otherwise speed up for ever. */
@FunctionalInterface
public interface Drag {
  /** Slows the body during the coming step. {@code rate} is the share of its speed lost per second. */
  void apply(RigidBody body, double rate, TickContext context);
}
