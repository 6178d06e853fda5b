package foothold.app.window;

import foothold.api.Vector2;

/** The size of the window's type, in pixels. Everything else is measured in ems, and so follows it. */
final class TypeSize {
  private static final double USUAL = 13;
  private static final double ROOMY = 15.5;

  /** A window of this size has room for the larger type. */
  private static final Vector2 LARGE_WINDOW = new Vector2(1700, 900);

  /** In front of a class, this many ems fit into the screen, whatever its pixels. */
  private static final Vector2 PRESENTING_EMS = new Vector2(78, 44);

  private TypeSize() {}

  static double of(double width, double height, boolean presenting) {
    if (presenting) {
      return Math.max(
          USUAL,
          Math.rint(2 * Math.min(width / PRESENTING_EMS.x(), height / PRESENTING_EMS.y())) / 2);
    }
    return width >= LARGE_WINDOW.x() && height >= LARGE_WINDOW.y() ? ROOMY : USUAL;
  }
}
