package foothold.engine.entity;

// region triggerable
/**
 * Anything that can be set off by something else. It is told a value and never who sent it, so any
 * plate or switch can work any door, lift, pivot or barrier.
 */
public interface Triggerable {
  /** Called on every tick, for each of its inputs. False is 0 and true is 1. */
  void receive(Key.Wired input, double value);
}
// endregion
