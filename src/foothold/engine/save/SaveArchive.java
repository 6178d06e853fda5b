package foothold.engine.save;

import foothold.api.Vector2;
import foothold.engine.tuning.Range;

/**
 * What each object hands its values to. The same calls serve for saving and for loading, so the two
 * can never disagree.
 */
public interface SaveArchive {
  /** Far enough for any map. */
  Range ANYWHERE = new Range(-100_000, 100_000);

  // region ledger
  /** Saving notes the value and gives it back. Loading gives back the saved one, if there is one. */
  double number(String name, double now, Range allowed);

  boolean flag(String name, boolean now);
  // endregion

  boolean isLoading();

  default Vector2 point(String prefix, Vector2 now) {
    return new Vector2(
        number(prefix + "x", now.x(), ANYWHERE), number(prefix + "y", now.y(), ANYWHERE));
  }

  // region named
  /** The same archive, with an object's name put in front of everything. */
  default SaveArchive of(String object) {
    return new Prefixed(this, object + ".");
  }
  // endregion

  /** One object's part of an archive. */
  record Prefixed(SaveArchive whole, String prefix) implements SaveArchive {
    @Override
    public double number(String name, double now, Range allowed) {
      return whole.number(prefix + name, now, allowed);
    }

    @Override
    public boolean flag(String name, boolean now) {
      return whole.flag(prefix + name, now);
    }

    @Override
    public boolean isLoading() {
      return whole.isLoading();
    }
  }
}
