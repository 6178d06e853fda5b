package foothold.technique.spring;

/** What a spring does to the player's speed along one axis. */
public interface Bounce {
  double speedAfter(double speedBefore, double launch);
}
