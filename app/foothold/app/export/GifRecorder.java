package foothold.app.export;

import foothold.app.model.SceneModel;
import foothold.content.files.AtomicFile;
import foothold.engine.body.TickContext;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Steps the stage through its take and photographs it, one frame on each pulse, to make a GIF. */
public final class GifRecorder {
  private static final int MOST_FRAMES = 600;

  /** At normal speed this gives 20 frames a second, which a GIF's hundredths can time exactly. */
  private static final int TICKS_PER_FRAME = 3;

  private final Session session;
  private final Worker worker;
  private final Path file;
  private final Gif gif = new Gif();
  private final int stride;
  private final long hundredths;
  private final int first;
  private final int last;
  private final int cursorWas;
  private final boolean wasPlaying;
  private int next;

  /** A take that is too long is filmed from as far before the cursor as there is room for. */
  public GifRecorder(SceneModel sceneModel, Worker worker, Path file) {
    this.session = sceneModel.session();
    this.worker = worker;
    this.file = file;
    stride = (int) Math.max(1, Math.round(TICKS_PER_FRAME * sceneModel.view().speed()));
    hundredths = Math.round(100 * stride * TickContext.TICK / sceneModel.view().speed());
    cursorWas = session.cursor();
    wasPlaying = session.isPlaying();
    first = Math.max(0, cursorWas - MOST_FRAMES * stride);
    last = Math.min(session.end(), first + MOST_FRAMES * stride);
    next = first;
    session.setPlaying(false);
    session.seek(first);
  }

  /** Called once the stage has been drawn. Returns whether the file has now been written. */
  public boolean advance(Supplier<BufferedImage> camera) {
    if (worker.isBusy() || session.isBusy()) {
      return false;
    } else if (next > last) {
      AtomicFile.write(file, gif.finish());
      return true;
    }
    BufferedImage frame = camera.get();
    worker.start(() -> gif.add(frame, hundredths), added -> {});
    next += stride;
    session.seek(next);
    return false;
  }

  public double progress() {
    return (next - first) / (double) (last - first + stride);
  }

  /** Puts the stage back as it was. If the file has not been written, it never will be. */
  public void stop() {
    worker.cancel();
    session.seek(cursorWas);
    session.setPlaying(wasPlaying);
  }
}
