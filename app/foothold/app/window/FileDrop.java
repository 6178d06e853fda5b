package foothold.app.window;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Opens a file or a folder that is dropped on the window. */
final class FileDrop {
  private FileDrop() {}

  static void allow(javafx.scene.Scene scene, Consumer<Path> open) {
    scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
      if (event.getDragboard().hasFiles()) {
        event.acceptTransferModes(TransferMode.COPY);
      }
    });
    scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
      List<File> files =
          event.getDragboard().hasFiles() ? event.getDragboard().getFiles() : List.of();
      files.stream().findFirst().map(File::toPath).ifPresent(open);
      event.setDropCompleted(!files.isEmpty());
    });
  }
}
