package foothold.app.window;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.InputEvent;

/**
 * Gives the window a pulse for each frame while anything is happening. A running timer keeps JavaFX
 * busy, so when all is still it stops, and only looks in now and then for files and gamepads.
 */
final class Pulses extends AnimationTimer {
  private static final int STILL_FRAMES = 20;
  private static final long LOOK_IN_MILLISECONDS = 125;

  private final MainWindow window;
  private volatile boolean running;
  private int stillFrames;

  private Pulses(MainWindow window) {
    this.window = window;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // it runs until the program ends
  static void drive(MainWindow window, javafx.scene.Scene scene) {
    Pulses pulses = new Pulses(window);
    scene.addEventFilter(InputEvent.ANY, event -> pulses.wake());
    Executors.newSingleThreadScheduledExecutor(Launcher.daemons("look-in"))
        .scheduleWithFixedDelay(pulses::lookIn, 0, LOOK_IN_MILLISECONDS, TimeUnit.MILLISECONDS);
    pulses.wake();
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
        if (window.pulse(now)) {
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
