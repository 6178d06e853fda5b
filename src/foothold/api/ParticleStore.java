package foothold.api;

/** Holds the living particles. */
public interface ParticleStore {

  /** Makes room for one more, whose other fields are for the caller to fill. */
  Particle add(ParticleKind kind);

  /** Updates each by its own kind's rule, and removes those that are gone. */
  void step();

  int size();

  Particle get(int slot);

  /** How many particle objects it has ever made. This is only for display. */
  default long made() {
    return 0;
  }

  /** How many times it has ever moved a particle from one slot to another. This is only for display. */
  default long moved() {
    return 0;
  }
}
