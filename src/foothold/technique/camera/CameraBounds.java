package foothold.technique.camera;

/** Keeps a camera from showing what lies past the ends of the map. */
public class CameraBounds {
  private CameraBounds() {}

  // region bounds
  /**
   * The nearest place for the middle of the view that keeps all of the
   * view between min and max. Call it once for x and once for y.
   */
  public static double keep(double at, double view, double min, double max) {
    // A map that is smaller than the view is centred in it.
    double half = Math.min(view, max - min) / 2;
    return Math.max(min + half, Math.min(max - half, at));
  }
  // endregion
}
