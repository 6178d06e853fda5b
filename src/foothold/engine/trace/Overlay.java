package foothold.engine.trace;

import java.util.List;

/** A layer of drawing that can be switched on. */
public record Overlay(String key, String label, String help, Layer layer) {
  /** Where its marks are drawn. */
  public enum Layer {
    WORLD,
    /** They go along with the body when that is drawn between two ticks. */
    BODY,
    /** As {@code BODY}, and they lie on its edges, so the character is drawn without squash or lean. */
    EDGES,
    /** In a row of their own, at the tick that made them. */
    TIMELINE
  }

  public static Overlay inWorld(String key, String label, String help) {
    return new Overlay(key, label, help, Layer.WORLD);
  }

  public static Overlay onBody(String key, String label, String help) {
    return new Overlay(key, label, help, Layer.BODY);
  }

  public static Overlay onEdges(String key, String label, String help) {
    return new Overlay(key, label, help, Layer.EDGES);
  }

  public boolean followsBody() {
    return layer == Layer.BODY || layer == Layer.EDGES;
  }

  public static Overlay onTimeline(String key, String label, String help) {
    return new Overlay(key, label, help, Layer.TIMELINE);
  }

  public static final Overlay CONTACTS =
      onEdges("contacts", "Contact flags", "Which sides of the body are blocked.");
  public static final Overlay NORMALS =
      onEdges("normals", "Normals", "The direction in which each touched surface pushes.");
  public static final Overlay BODY = onBody("body", "Body", "The box that really collides.");
  public static final Overlay VELOCITY =
      onBody("velocity", "Velocity", "How far the player's own speed would take it in ten ticks.");
  public static final Overlay TRAIL =
      inWorld("trail", "Trail", "Where the player has been, with a dot for each tick.");
  public static final Overlay SENSORS =
      inWorld("sensors", "Sensors", "Places that are tested but block nothing.");
  public static final Overlay GRID =
      inWorld("grid", "Grid", "Tile boundaries and their coordinates.");
  public static final Overlay STATISTICS =
      inWorld("statistics", "Statistics", "Position, speed and the work done, in numbers.");
  public static final Overlay GROUNDED = onTimeline(
      "ground",
      "Ticks on the ground",
      "A bar along the timeline for as long as the player could jump.");

  public static final Overlay COST = inWorld(
      "tick_cost",
      "Cost of a tick",
      "What each tick costs on this computer, measured as you watch.");

  /** The overlays that belong to no one technique. */
  public static final List<Overlay> COMMON =
      List.of(CONTACTS, NORMALS, BODY, VELOCITY, TRAIL, SENSORS, GRID, STATISTICS, GROUNDED, COST);

  /** For marks that are the picture itself, as in a diagram, and cannot be switched off. */
  public static final Overlay PICTURE = inWorld("picture", "Picture", "");

  /** These two are never drawn. Their reasons are given when a whole tick is asked about. */
  public static final Overlay TOUCHES = inWorld("touches", "Contacts", "");

  public static final Overlay TIMERS = inWorld("timers", "Timers", "");
}
