package foothold.engine.geometry;

/** What to make of a measured gap, given that every sum behind it was rounded. */
@FunctionalInterface
public interface Skin {
  // region thin
  /** Far thicker than any rounding error, and far thinner than anything that can be seen. */
  Skin THIN = measured -> Math.abs(measured) <= Box.TOUCH ? 0 : measured;
  // endregion

  double gap(double measured);
}
