package foothold.app.look;

import org.apache.commons.lang3.SystemUtils;

/** Names keys as this computer's keyboard has them. */
public final class KeyNames {
  private KeyNames() {}

  /** As in Ctrl+S, which on a Mac is Cmd+S. */
  public static String command(String key) {
    return (SystemUtils.IS_OS_MAC ? "Cmd+" : "Ctrl+") + key;
  }

  /** For a key such as F11 that a Mac laptop lacks, or uses for something else. Both work everywhere. */
  public static String either(String usual, String withCommand) {
    return SystemUtils.IS_OS_MAC ? command(withCommand) : usual;
  }
}
