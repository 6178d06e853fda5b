package foothold.engine.particle;

import foothold.engine.event.GameEvent;
import java.util.SplittableRandom;

// region kind
/** What makes smoke smoke: how many there are in a puff, how one starts, and how it changes. */
public interface Kind {
  GameEvent.Effect effect();

  int count(Burst burst);

  void start(Particle particle, Burst burst, SplittableRandom random);

  void update(Particle particle);
}
// endregion
