package foothold.api;

/** Decides whether a platform that can be jumped through from below is solid just now. */
public interface OneWayRule {
  /**
   * Both heights are y coordinates, which grow downward.
   *
   * @param feetBefore where the feet were before this tick's step
   */
  boolean isSolid(double feetBefore, double platformTop);
}
