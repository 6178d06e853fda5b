package foothold.bench;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** What Foothold's start is compared with: a JavaFX window that holds nothing. */
public final class EmptyWindow {
  private EmptyWindow() {}

  public static void main(String[] arguments) {
    Platform.startup(() -> {
      Stage stage = new Stage();
      stage.setScene(new Scene(new StackPane(), 1440, 860));
      stage.show();
      new AnimationTimer() {
        private int frames;

        @Override
        public void handle(long now) {
          // A frame has been drawn by the time that the next one begins.
          if (++frames > 1) {
            System.err.println("playing");
            Runtime.getRuntime().halt(0);
          }
        }
      }.start();
    });
  }
}
