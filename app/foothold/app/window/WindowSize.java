package foothold.app.window;

import foothold.api.Vector2;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** How large the window opens, and how small it may be made. */
final class WindowSize {
  private static final Vector2 USUAL = new Vector2(1440, 860);
  private static final Vector2 SMALLEST = new Vector2(1100, 560);
  private static final Duration SETTLING = Duration.seconds(1);

  private WindowSize() {}

  static void showAtUsualSize(Stage window) {
    Vector2 size = fitted(USUAL);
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

  private static void setMinimum(Stage window, Vector2 size) {
    window.setMinWidth(size.x());
    window.setMinHeight(size.y());
  }

  private static Vector2 fitted(Vector2 size) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    return new Vector2(
        Math.min(size.x(), screen.getWidth()), Math.min(size.y(), screen.getHeight()));
  }
}
