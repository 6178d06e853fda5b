package foothold.app.model;

import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Session;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import java.util.List;

/** What sets a scene's lanes apart. Once that has been changed, a lane's name and role may no longer be true. */
final class LaneDifferences {
  private final Scene scene;
  private final List<Tunable<?>> tunables;
  private final boolean byController;

  LaneDifferences(Scene scene, List<Tunable<?>> all) {
    this.scene = scene;
    List<Tuning> tunings = scene.lanes().stream().map(Lane::tuning).toList();
    // A lone lane that is called the bug is so because of what its sliders stand at.
    boolean isLoneExample = tunings.size() == 1 && scene.lanes().get(0).role() != Lane.Role.NONE;
    tunables = isLoneExample
        ? scene.show().sliders()
        : all.stream()
            .filter(tunable ->
                tunings.stream().anyMatch(other -> other.differs(tunings.get(0), tunable)))
            .toList();
    byController = scene.lanes().stream().map(Lane::controller).distinct().count() > 1;
  }

  boolean includeAny(List<Tunable<?>> some) {
    return scene.lanes().size() > 1
        && some.stream().anyMatch(tunable -> tunables.contains(tunable));
  }

  boolean areChangedIn(Lane lane, Session session) {
    for (Lane original : scene.lanes()) {
      if (original.name().equals(lane.name())) {
        Tuning was = scene.take().tuning(original, session.cursor() + 1);
        Tuning now = session.tuning(lane);
        return (byController && !original.controller().equals(lane.controller()))
            || tunables.stream().anyMatch(tunable -> now.differs(was, tunable));
      }
    }
    return false;
  }
}
