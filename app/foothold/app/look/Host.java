package foothold.app.look;

import java.nio.file.Path;
import java.util.Optional;

/** What the window asks of the system around it. Tests answer for themselves. */
public interface Host {
  /** {@code patterns} are such as {@code *.toml}. Empty means that the user thought better of it. */
  Optional<Path> fileToOpen(String kind, String... patterns);

  Optional<Path> folderToOpen();

  Optional<Path> fileToWrite(String suggestedName);

  void browse(String address);
}
