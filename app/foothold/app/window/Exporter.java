package foothold.app.window;

import foothold.app.export.GifRecorder;
import foothold.app.export.Pictures;
import foothold.app.look.Palette;
import foothold.app.look.Sheet;
import foothold.app.model.AppModel;
import foothold.engine.problem.BadInput;
import foothold.engine.simulation.Worker;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Takes pictures of the stage, and shows how far a GIF has got. */
final class Exporter {
  private static final double WIDEST_GIF = 960;

  private final AppModel model;
  private final Region stage;
  private final Sheet sheet;
  private final Worker worker;
  private final ProgressBar progress = new ProgressBar(0);
  private @Nullable GifRecorder recorder;

  Exporter(AppModel model, Region stage, Sheet sheet, Worker worker) {
    this.model = model;
    this.stage = stage;
    this.sheet = sheet;
    this.worker = worker;
    progress.setId("gif-progress");
    progress.setMaxWidth(Double.MAX_VALUE);
  }

  void png(Path file) {
    Pictures.writePng(picture(Double.POSITIVE_INFINITY), file);
  }

  void gif(Path file) {
    sheet.show("Making " + file.getFileName(), List.of(progress));
    GifRecorder begun = new GifRecorder(model.sceneModel(), worker, file);
    recorder = begun;
    sheet.whenClosed(() -> {
      recorder = null;
      begun.stop();
    });
  }

  private BufferedImage picture(double widest) {
    return Pictures.of(stage, widest, Palette.of(model).paper());
  }

  /** Called once the stage has been drawn. */
  void refresh() {
    GifRecorder running = recorder;
    if (running == null) {
      return;
    }
    try {
      if (running.advance(() -> picture(WIDEST_GIF))) {
        sheet.close();
      }
      progress.setProgress(running.progress());
    } catch (BadInput unwritable) {
      sheet.close();
      model.warn(unwritable.report());
    }
  }
}
