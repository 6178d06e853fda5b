package foothold.technique.wiring;

/** Keeps a timer's output on for a while. */
public interface Countdown {
  /** Called on every tick, with the ticksLeft that it returned on the last. */
  int ticksLeft(int ticksLeft, boolean isOn, boolean wasOn, int hold);
}
