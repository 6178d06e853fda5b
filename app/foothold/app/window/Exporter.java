package foothold.app.window;

import foothold.app.export.GifRecorder;
import foothold.app.export.Pictures;
import foothold.app.look.Palette;
import foothold.app.look.Sheet;
import foothold.app.model.AppModel;
import foothold.engine.problem.BadInput;
import foothold.engine.simulation.Worker;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Takes pictures of the stage, and shows how far a GIF has got. */
final class Exporter {
  private static final double WIDEST_GIF = 960;

  /** A GIF that is being made. All its frames are of one size. */
  private record Filming(GifRecorder recorder, Dimension size) {}

  /** Whether a picture also has what is written and plotted under the lanes. */
  final BooleanProperty withCaptions = new SimpleBooleanProperty(true);

  private final AppModel model;
  private final StageColumn stage;
  private final ObservableValue<Palette> palette;
  private final Sheet sheet;
  private final Worker worker;
  private final ProgressBar progress = new ProgressBar(0);
  private @Nullable Filming filming;

  Exporter(
      AppModel model,
      StageColumn stage,
      ObservableValue<Palette> palette,
      Sheet sheet,
      Worker worker) {
    this.model = model;
    this.stage = stage;
    this.palette = palette;
    this.sheet = sheet;
    this.worker = worker;
    progress.setId("gif-progress");
    progress.setAccessibleText("How much of the GIF has been made");
    progress.setMaxWidth(Double.MAX_VALUE);
  }

  void png(Path file) {
    Pictures.writePng(picture(Pictures.sizeOf(parts(), Double.POSITIVE_INFINITY)), file);
  }

  void gif(Path file) {
    sheet.show("Making " + file.getFileName(), List.of(progress));
    GifRecorder recorder = new GifRecorder(model.sceneModel(), worker, file);
    filming = new Filming(recorder, Pictures.sizeOf(parts(), WIDEST_GIF));
    sheet.whenClosed(() -> {
      filming = null;
      recorder.stop();
    });
  }

  private List<Region> parts() {
    return stage.picture(withCaptions.get());
  }

  private BufferedImage picture(Dimension size) {
    return Pictures.of(parts(), size, palette.getValue().paper());
  }

  /** Called once the stage has been drawn. Returns whether a GIF is being made. */
  boolean takeFrame() {
    Filming running = filming;
    if (running == null) {
      return false;
    }
    try {
      if (running.recorder().advance(() -> picture(running.size()))) {
        sheet.close();
      }
      progress.setProgress(running.recorder().progress());
    } catch (BadInput unwritable) {
      sheet.close();
      model.warn(unwritable.report());
    }
    return true;
  }
}
