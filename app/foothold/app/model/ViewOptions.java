package foothold.app.model;

import foothold.engine.scene.Series;
import foothold.engine.scene.Show;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How a scene is being looked at. It starts as the scene's {@code [show]} table says. */
public final class ViewOptions {
  public static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

  private static final double ZOOM_STEP = 1.5;
  private static final int PINNED_AT_FIRST = 3;

  private Set<Overlay> overlays;
  private List<Series> plots;
  private List<Tunable<?>> pinned;
  private double zoom;
  private double speed;
  private boolean ghosts;
  private boolean scorecard;
  private boolean outside;

  ViewOptions(Show show) {
    overlays = Set.copyOf(show.overlays());
    plots = show.plots();
    pinned = show.sliders().stream().limit(PINNED_AT_FIRST).toList();
    zoom = show.zoom();
    speed = show.speed();
    outside = show.extras().contains(Show.Extra.OUTSIDE);
    ghosts = show.extras().contains(Show.Extra.GHOSTS);
    scorecard = show.extras().contains(Show.Extra.SCORECARD);
  }

  /** Plots and pins are left alone, as they may name entities that an edit has taken away. */
  void copy(ViewOptions other) {
    overlays = other.overlays;
    zoom = other.zoom;
    speed = other.speed;
    ghosts = other.ghosts;
    scorecard = other.scorecard;
    outside = other.outside;
  }

  public Set<Overlay> overlays() {
    return overlays;
  }

  public boolean shows(Overlay overlay) {
    return overlay.equals(Overlay.PICTURE) || overlays.contains(overlay);
  }

  public void setOverlay(Overlay overlay, boolean on) {
    Set<Overlay> changed = new HashSet<>(overlays);
    changed.remove(overlay);
    if (on) {
      changed.add(overlay);
    }
    overlays = Set.copyOf(changed);
  }

  public List<Series> plots() {
    return plots;
  }

  /** Adds a plot, dropping the oldest if there is no room, or takes away one that is shown. */
  public void togglePlot(Series plot) {
    List<Series> changed = new ArrayList<>(plots);
    if (!changed.removeIf(shown -> shown.name().equals(plot.name()))) {
      changed.add(plot);
    }
    plots =
        List.copyOf(changed.subList(Math.max(0, changed.size() - Show.MOST_PLOTS), changed.size()));
  }

  /** The sliders that stay on screen while presenting. */
  public List<Tunable<?>> pinned() {
    return pinned;
  }

  public void togglePin(Tunable<?> tunable) {
    List<Tunable<?>> changed = new ArrayList<>(pinned);
    if (!changed.remove(tunable)) {
      changed.add(tunable);
    }
    pinned = List.copyOf(changed);
  }

  public double zoom() {
    return zoom;
  }

  public void zoomBy(double steps) {
    zoom = Show.ZOOM.clamp(zoom * Math.pow(ZOOM_STEP, steps));
  }

  public double speed() {
    return speed;
  }

  public void setSpeed(double wanted) {
    speed = wanted;
  }

  public void faster() {
    speed = SPEEDS.stream().filter(next -> next > speed).findFirst().orElse(speed);
  }

  public void slower() {
    speed = SPEEDS.stream().filter(next -> next < speed).max(Double::compare).orElse(speed);
  }

  public boolean ghosts() {
    return ghosts;
  }

  public void setGhosts(boolean wanted) {
    ghosts = wanted;
  }

  public boolean scorecard() {
    return scorecard;
  }

  public void setScorecard(boolean wanted) {
    scorecard = wanted;
  }

  public boolean outside() {
    return outside;
  }

  public void setOutside(boolean wanted) {
    outside = wanted;
  }
}
