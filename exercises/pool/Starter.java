import foothold.api.*;
import java.util.*;

/** A pool of particles. */
public class Starter implements ParticleStore {
  private final List<Particle> particles = new ArrayList<>();

  @Override
  public Particle add(ParticleKind kind) {
    Particle particle = new Particle(kind);
    particles.add(particle);
    return particle;
  }

  @Override
  public void step() {
    for (int slot = particles.size() - 1; slot >= 0; slot--) {
      Particle particle = particles.get(slot);
      particle.kind.update(particle);
      if (particle.isGone()) {
        particles.remove(slot);
      }
    }
  }

  @Override
  public int size() {
    return particles.size();
  }

  @Override
  public Particle get(int slot) {
    return particles.get(slot);
  }
}
