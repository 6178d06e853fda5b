package foothold.app.window;

import foothold.app.input.Pad;
import foothold.app.input.SdlPad;
import foothold.app.look.Palette;
import foothold.app.memory.Memory;
import foothold.app.memory.SettingsFolder;
import foothold.app.model.AppModel;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.simulation.Worker;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Starts JavaFX, and shows the window until it is closed. */
public final class Launcher {
  /** A logger that nothing refers to is thrown away, and its filter with it. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private Launcher() {}

  /** Threads that do not keep the program running once the window has closed. */
  static ThreadFactory daemons(String name) {
    return BasicThreadFactory.builder().namingPattern(name).daemon(true).build();
  }

  /** {@code opening} puts the first thing on the model. JavaFX gets ready first, and then waits for {@code engineReady} to return. */
  public static void show(Consumer<AppModel> opening, Runnable engineReady) {
    requireJavaFxForThisSystem();
    // JavaFX complains of being in a plain jar, which does no harm.
    JAVAFX_LOG.setFilter(
        entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
    // Pictures are encoded by AWT's classes, which must not start a toolkit of their own.
    System.setProperty("java.awt.headless", "true");
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    try {
      Platform.startup(() -> start(opening, engineReady, closed));
    } catch (RuntimeException noDisplay) {
      throw new BadInput(
          Place.of("foothold"),
          "cannot open a window (" + noDisplay.getMessage()
              + "); it needs a display and, on Linux, GTK 3, and a jar built for this kind of processor. The other commands need neither: see 'foothold --help'");
    }
    closed.join();
  }

  /** Each system has a JavaFX of its own, and an ordinary build packs only that of the computer it is made on. */
  private static void requireJavaFxForThisSystem() {
    String toolkit =
        SystemUtils.IS_OS_WINDOWS ? "win/Win" : SystemUtils.IS_OS_MAC ? "mac/Mac" : "gtk/Gtk";
    if (Platform.class.getResource("/com/sun/glass/ui/" + toolkit + "PlatformFactory.class")
        == null) {
      throw new BadInput(
          Place.of("foothold"),
          "this jar was built for another system, and cannot open a window on "
              + SystemUtils.OS_NAME
              + "; did you mean to build it here, or to use the jar of a release build (./mvnw -Prelease clean verify)?");
    }
  }

  private static void start(
      Consumer<AppModel> opening, Runnable engineReady, CompletableFuture<Boolean> closed) {
    try {
      Themes.apply(Palette.LIGHT);
      Pad pad = SdlPad.open();
      engineReady.run();
      Worker worker =
          new Worker(Executors.newFixedThreadPool(2, daemons("replay")), Platform::runLater);
      AppModel model = new AppModel(worker, pad, new Memory(SettingsFolder.usual()));
      model.attempt(() -> opening.accept(model));
      Stage window = new Stage();
      window.getIcons().add(new Image(Palette.class.getResourceAsStream("icon.png")));
      MainWindow main = new MainWindow(window, model, worker.another(), new SystemHost(window));
      window.setOnHidden(event -> {
        model.tidy();
        closed.complete(true);
      });
      WindowSize.showAtUsualSize(window);
      Pulses.drive(main, window.getScene());
    } catch (RuntimeException | LinkageError failure) {
      closed.completeExceptionally(failure);
    }
  }
}
