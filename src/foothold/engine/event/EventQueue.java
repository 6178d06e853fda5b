package foothold.engine.event;

import java.util.ArrayList;
import java.util.List;

/** Collects the events of one tick. */
public final class EventQueue {
  private final List<GameEvent> events = new ArrayList<>();

  public void tell(GameEvent item) {
    events.add(item);
  }

  public <T extends GameEvent> List<T> all(Class<T> kind) {
    return events.isEmpty()
        ? List.of()
        : events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
