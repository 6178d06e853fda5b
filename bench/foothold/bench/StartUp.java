package foothold.bench;

import foothold.app.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** The median, in milliseconds. */
  static double time(String window, String... options) throws IOException, InterruptedException {
    double[] times = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      times[run] = once(window, options);
    }
    Arrays.sort(times);
    return times[RUNS / 2];
  }

  static double once(String window, String... options) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(
        List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of(options));
    command.addAll(List.of(
        "-cp",
        "target/bench/foothold.jar" + File.pathSeparator + "target/bench/test-classes",
        StartUp.class.getName(),
        window));
    ProcessBuilder builder = new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .put(
            "FOOTHOLD_HOME",
            Files.createTempDirectory(Path.of("target/bench"), "settings").toString());
    long began = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException("the " + window + " window did not open");
    }
    return (System.nanoTime() - began) / 1e6;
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
