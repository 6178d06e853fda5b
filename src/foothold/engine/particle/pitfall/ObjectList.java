package foothold.engine.particle.pitfall;

import foothold.engine.particle.Particle;
import foothold.engine.particle.Store;
import java.util.ArrayList;
import java.util.List;

/** A list, used as lists are meant to be. */
public final class ObjectList implements Store {
  private final List<Particle> particles = new ArrayList<>();
  private long made;
  private long moved;

  // region list
  @Override
  public Particle add() {
    made++;
    particles.add(new Particle());
    return particles.get(particles.size() - 1);
  }

  @Override
  public void step() {
    for (int slot = particles.size() - 1; slot >= 0; slot--) {
      Particle particle = particles.get(slot);
      particle.kind.update(particle);
      if (particle.isGone()) {
        particles.remove(slot); // everything after it moves down one
        moved += particles.size() - slot;
      }
    }
  }
  // endregion

  @Override
  public int size() {
    return particles.size();
  }

  @Override
  public Particle get(int slot) {
    return particles.get(slot);
  }

  @Override
  public long made() {
    return made;
  }

  @Override
  public long moved() {
    return moved;
  }
}
