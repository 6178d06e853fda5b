package foothold.app.window;

import foothold.app.look.Host;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Application;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** The system's own dialogs and browser. Each dialog opens where the last one ended. */
final class SystemHost implements Host {
  private final Window owner;
  private File folder = new File("").getAbsoluteFile();

  SystemHost(Window owner) {
    this.owner = owner;
  }

  @Override
  public Optional<Path> fileToOpen(String kind, String... patterns) {
    FileChooser chooser = chooser();
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(kind, patterns),
            // GTK would take *.* to mean only names with a dot.
            new FileChooser.ExtensionFilter("All files", SystemUtils.IS_OS_LINUX ? "*" : "*.*"));
    return chosen(chooser.showOpenDialog(owner));
  }

  @Override
  public Optional<Path> folderToOpen() {
    return chosen(new DirectoryChooser().showDialog(owner));
  }

  @Override
  public Optional<Path> fileToWrite(String suggestedName) {
    FileChooser chooser = chooser();
    chooser.setInitialFileName(suggestedName);
    return chosen(chooser.showSaveDialog(owner));
  }

  private FileChooser chooser() {
    FileChooser chooser = new FileChooser();
    chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
    return chooser;
  }

  private Optional<Path> chosen(@Nullable File file) {
    folder = file == null || file.getParentFile() == null ? folder : file.getParentFile();
    return Optional.ofNullable(file).map(File::toPath);
  }

  /** JavaFX lends its way of opening a browser only to an {@code Application}. */
  @Override
  public void browse(String address) {
    new Application() {
      @Override
      public void start(Stage unused) {}
    }.getHostServices().showDocument(address);
  }
}
