package foothold.app.model;

import foothold.engine.scene.Lane;
import java.util.List;

/** Names a lane by whatever tells it from the others. */
final class Captions {
  private Captions() {}

  static String of(Lane lane, List<Lane> all) {
    String title = lane.controller().title();
    if (lane.name().equals(Lane.UNNAMED) || lane.name().equals(lane.controller().name())) {
      return title;
    }
    boolean mixed = all.stream().anyMatch(other -> !other.controller().equals(lane.controller()));
    return mixed ? lane.name() + " · " + title : lane.name();
  }
}
