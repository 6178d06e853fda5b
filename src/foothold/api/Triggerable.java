package foothold.api;

// region triggerable
/**
 * Anything that can be set off by something else. It is told a value and never
 * who sent it, so any plate or switch can work any door, lift or pivot.
 */
public interface Triggerable {
  /** Called on every tick for each input, by name. False is 0 and true is 1. */
  void receive(String input, double value);
}
// endregion
