package foothold.api;

import java.util.List;

/** Decides where under a body to measure the height of the ground. */
public interface Footing {
  /** Measures the solids that are under a body. */
  interface Probe {
    /** The highest point of each one between two values of x, which may be the same. */
    List<Ground> highestPoints(double left, double right);
  }

  /** The body will stand on the highest of these. */
  List<Ground> grounds(Box body, Probe probe);
}
