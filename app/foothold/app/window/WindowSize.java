package foothold.app.window;

import foothold.geometry.Vec;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** How large the window opens, and how small it may be made. */
final class WindowSize {
  private static final Vec USUAL = new Vec(1440, 860);
  private static final Vec SMALLEST = new Vec(1100, 560);
  private static final Duration SETTLING = Duration.seconds(1);

  private WindowSize() {}

  static void showAtUsualSize(Stage window) {
    Vec size = fitted(USUAL);
    window.setWidth(size.x());
    window.setHeight(size.y());
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    window.setX(screen.getMinX() + (screen.getWidth() - size.x()) / 2);
    window.setY(screen.getMinY() + (screen.getHeight() - size.y()) / 2);
    // Under some Linux window managers, JavaFX shrinks a new window to its minimum as it appears.
    setMinimum(window, size);
    window.show();
    PauseTransition settling = new PauseTransition(SETTLING);
    settling.setOnFinished(event -> setMinimum(window, fitted(SMALLEST)));
    settling.play();
  }

  private static void setMinimum(Stage window, Vec size) {
    window.setMinWidth(size.x());
    window.setMinHeight(size.y());
  }

  private static Vec fitted(Vec size) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    return new Vec(Math.min(size.x(), screen.getWidth()), Math.min(size.y(), screen.getHeight()));
  }
}
