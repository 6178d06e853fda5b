package foothold.api;

/**
 * What each object hands its values to. The same calls serve for saving and for loading, so the two
 * can never disagree.
 */
public interface SaveArchive {
  /** The limit of a coordinate, either way. It is far enough for any map. */
  double FAR = 100_000;

  // region ledger
  /** Saving notes the value and gives it back. Loading gives back the saved one, if it is in range. */
  double number(String name, double now, double min, double max);

  boolean flag(String name, boolean now);
  // endregion

  boolean isLoading();

  default Vector2 point(String prefix, Vector2 now) {
    return new Vector2(
        number(prefix + "x", now.x(), -FAR, FAR), number(prefix + "y", now.y(), -FAR, FAR));
  }

  // region named
  /** The same archive, with an object's name and a dot put in front of every name. */
  default SaveArchive of(String object) {
    SaveArchive whole = this;
    return new SaveArchive() {
      @Override
      public double number(String name, double now, double min, double max) {
        return whole.number(object + "." + name, now, min, max);
      }

      @Override
      public boolean flag(String name, boolean now) {
        return whole.flag(object + "." + name, now);
      }

      @Override
      public boolean isLoading() {
        return whole.isLoading();
      }
    };
  }
  // endregion
}
