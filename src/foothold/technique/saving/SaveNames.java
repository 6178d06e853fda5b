package foothold.technique.saving;

/** Gives the objects of a level names that survive changes to the level. */
public final class SaveNames {
  private SaveNames() {}

  // region name
  /**
   * An object's name in a save: the id that the level gave it, or else one
   * such as "coin_12_4", from its type and where it starts. Its index in a
   * list would not do, as that changes whenever another is added or removed.
   */
  public static String of(String id, String type, String x, String y) {
    if (!id.isEmpty()) {
      return id;
    }
    // A dot is kept for joining an object's name to that of a value.
    return type + "_" + x.replace('.', 'p') + "_" + y.replace('.', 'p');
  }
  // endregion
}
