package foothold.app.window;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.InputEvent;
import javafx.stage.Window;

/**
 * Gives the window a pulse for each frame while anything is happening. A running timer keeps JavaFX
 * busy, so when all is still it stops, and only looks in now and then for files and gamepads.
 */
final class Pulses extends AnimationTimer {
  private static final int STILL_FRAMES = 20;
  private static final long LOOK_IN_MILLISECONDS = 180;

  /** Most look-ins read only the gamepad. One in this many is a whole pulse, which finds saved files. */
  private static final int LOOK_INS_TO_A_PULSE = 4;

  private final MainWindow window;
  private volatile boolean running;
  private int stillFrames;
  private int lookIns;

  private Pulses(MainWindow window) {
    this.window = window;
  }

  /** Returns what to run after anything else that may have changed the window. */
  @SuppressWarnings("FutureReturnValueIgnored") // it runs until the program ends
  static Runnable drive(MainWindow window, javafx.scene.Scene scene) {
    Pulses pulses = new Pulses(window);
    scene.addEventFilter(InputEvent.ANY, event -> pulses.wake());
    // A menu or a dialog has events of its own, but it closes when it has done something.
    Window.getWindows().subscribe(pulses::wake);
    Stream.of(scene.getWindow().focusedProperty(), scene.widthProperty(), scene.heightProperty())
        .forEach(property -> property.subscribe(pulses::wake));
    Executors.newSingleThreadScheduledExecutor(Launcher.daemons("look-in"))
        .scheduleWithFixedDelay(pulses::lookIn, 0, LOOK_IN_MILLISECONDS, TimeUnit.MILLISECONDS);
    pulses.wake();
    return pulses::wake;
  }

  private void wake() {
    stillFrames = 0;
    if (!running) {
      running = true;
      window.skipTo(System.nanoTime());
      start();
    }
  }

  private void lookIn() {
    if (!running) {
      Platform.runLater(() -> {
        long now = System.nanoTime();
        window.skipTo(now);
        if (++lookIns % LOOK_INS_TO_A_PULSE == 0 ? window.pulse(now) : window.readGamepad()) {
          wake();
        }
      });
    }
  }

  @Override
  public void handle(long now) {
    stillFrames = window.pulse(now) ? 0 : stillFrames + 1;
    if (stillFrames > STILL_FRAMES) {
      running = false;
      stop();
    }
  }
}
