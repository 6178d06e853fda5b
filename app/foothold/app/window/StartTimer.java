package foothold.app.window;

import foothold.app.model.AppModel;
import javafx.animation.AnimationTimer;
import javafx.stage.Stage;

/** For the start-up benchmark: says when a scene is first seen to play, and then closes the window. */
final class StartTimer extends AnimationTimer {
  private final AppModel model;
  private final Stage window;
  private int frames;

  private StartTimer(AppModel model, Stage window) {
    this.model = model;
    this.window = window;
  }

  static void startIfAsked(AppModel model, Stage window) {
    if (System.getenv("FOOTHOLD_TIME_START") != null) {
      new StartTimer(model, window).start();
    }
  }

  @Override
  public void handle(long now) {
    // A frame has been drawn by the time that the next one begins.
    if (model.session().cursor() > 0 && ++frames > 1) {
      stop();
      System.err.println("playing");
      window.close();
    }
  }
}
