package foothold.app.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** Output is UTF-8, except in a Windows console, which would show that garbled. */
final class Terminal {
  private Terminal() {}

  /** {@code stream} is stdout or stderr. */
  static Charset charset(String stream, Properties system) {
    // Java 17 names a console's code page, and otherwise nothing. Later ones give the system's own
    // for a file or a pipe.
    String name = system.getProperty(
        stream + ".encoding", system.getProperty("sun." + stream + ".encoding", ""));
    boolean isConsole = !name.isEmpty() && !name.equals(system.getProperty("native.encoding"));
    return system.getProperty("os.name", "").startsWith("Windows")
            && isConsole
            && Charset.isSupported(name)
        ? Charset.forName(name)
        : StandardCharsets.UTF_8;
  }
}
