package foothold.app.memory;

/** {@code reducedMotion} leaves shake out of the picture, and {@code name} goes on hand-ins. */
public record Preferences(boolean dark, boolean reducedMotion, String name) {
  static final Preferences USUAL = new Preferences(false, false, "");

  public Preferences withDark(boolean wanted) {
    return new Preferences(wanted, reducedMotion, name);
  }

  public Preferences withReducedMotion(boolean wanted) {
    return new Preferences(dark, wanted, name);
  }

  public Preferences withName(String wanted) {
    return new Preferences(dark, reducedMotion, wanted);
  }
}
