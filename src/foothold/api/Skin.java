package foothold.api;

/** Decides what to make of a measured gap, given that every sum behind it was rounded. */
public interface Skin {
  /** {@code measured} is negative for an overlap. */
  double gap(double measured);
}
