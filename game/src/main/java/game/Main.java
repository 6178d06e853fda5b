package game;

import foothold.api.Move;
import foothold.api.Stepping;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

/** Opens the window, and runs the game loop. */
public class Main extends Application {
  private final Keys keys = new Keys();
  private final Game game = new Game(Level.load());
  private final Stepping stepping = Techniques.stepping();

  @Override
  public void start(Stage window) {
    Painter painter = new Painter(game);
    Scene scene = new Scene(new Group(painter.canvas()));
    scene.setOnKeyPressed(event -> keyFor(event.getCode()).ifPresent(keys::press));
    scene.setOnKeyReleased(event -> keyFor(event.getCode()).ifPresent(keys::release));
    // A key that goes up while another window is in front sends no event.
    window.focusedProperty().subscribe(keys::releaseAll);
    window.setScene(scene);
    window.setTitle("My platformer");
    window.setResizable(false);
    window.show();

    new AnimationTimer() {
      private long before = System.nanoTime();

      /** The game loop. JavaFX calls it once for each frame that the screen draws. */
      @Override
      public void handle(long now) {
        double frame = Math.max(0, now - before) / 1e9;
        before = now;
        stepping.onFrame(frame, Game.TICK, dt -> game.update(keys, dt));
        painter.paint(stepping.share());
      }
    }.start();
  }

  private static Optional<Move.Key> keyFor(KeyCode code) {
    return Optional.ofNullable(
        switch (code) {
          case LEFT, A -> Move.Key.LEFT;
          case RIGHT, D -> Move.Key.RIGHT;
          case UP, W -> Move.Key.UP;
          case DOWN, S -> Move.Key.DOWN;
          case SPACE -> Move.Key.JUMP;
          case SHIFT -> Move.Key.DASH;
          case G -> Move.Key.GRAPPLE;
          case E -> Move.Key.USE;
          default -> null;
        });
  }
}
