package foothold.bench;

import foothold.app.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Times a new Java, from launch until its window has drawn: an empty one, or Foothold's with the tour's clock running. */
public final class StartUp {
  private static final int RUNS = 5;

  private StartUp() {}

  /** The quickest of several runs, in milliseconds. */
  static double time(String window, String... options) throws IOException, InterruptedException {
    double least = Double.POSITIVE_INFINITY;
    for (int run = 0; run < RUNS; run++) {
      least = Math.min(least, NewJava.run(List.of(options), StartUp.class, window));
    }
    return least;
  }

  /** Makes a class-data archive from one start, and returns the option that uses it. */
  static String archive() throws IOException, InterruptedException {
    Path file = NewJava.FOLDER.resolve("foothold.jsa");
    NewJava.run(
        List.of("-XX:ArchiveClassesAtExit=" + file, "-Xlog:disable"), StartUp.class, "foothold");
    return "-XX:SharedArchiveFile=" + file;
  }

  public static void main(String[] arguments) throws InterruptedException {
    boolean empty = arguments[0].equals("empty");
    if (empty) {
      Platform.startup(() -> {
        Stage stage = new Stage();
        stage.setScene(new Scene(new StackPane(), 1440, 860));
        stage.show();
      });
    } else {
      new Thread(() -> Main.main(new String[0])).start();
    }
    while (true) {
      try {
        Platform.runLater(() -> watch(empty));
        return;
      } catch (IllegalStateException notStartedYet) {
        Thread.sleep(50);
      }
    }
  }

  private static void watch(boolean empty) {
    new AnimationTimer() {
      private int frames;

      @Override
      public void handle(long now) {
        boolean ready = Window.getWindows().stream()
            .anyMatch(window -> empty
                || (window.getScene().lookup("#clock") instanceof Label clock
                    && clock.getText().matches("tick [1-9].*")));
        if (ready && ++frames > 1) {
          Runtime.getRuntime().halt(0);
        }
      }
    }.start();
  }
}
