package foothold.app.window;

import foothold.app.input.Pad;
import foothold.app.memory.Memory;
import foothold.app.memory.SettingsFolder;
import foothold.app.model.AppModel;
import foothold.app.model.Practice;
import foothold.content.files.Exercises;
import foothold.content.files.JavaText;
import foothold.engine.simulation.Worker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Times an edit in the real window, from the last key until the stage has drawn the new code's run. */
public final class EditToPicture extends AnimationTimer {
  private static final int EDITS = 11;

  private final AppModel model;
  private final MainWindow main;
  private final List<Double> times = new ArrayList<>();
  private String typed = "";
  private long typedAt;
  private boolean isReady;

  private EditToPicture(AppModel model, MainWindow main) {
    this.model = model;
    this.main = main;
  }

  public static void main(String[] arguments) {
    Platform.startup(() -> {
      Worker worker = new Worker(Executors.newFixedThreadPool(2), Platform::runLater);
      AppModel model =
          new AppModel(worker, () -> Pad.Reading.NOTHING, new Memory(SettingsFolder.usual()));
      Stage window = new Stage();
      MainWindow main = new MainWindow(window, model, worker.another(), new SystemHost(window));
      WindowSize.showAtUsualSize(window);
      model.openExercise(Exercises.fileOf("swept-collision"));
      new EditToPicture(model, main).start();
    });
  }

  @Override
  public void handle(long now) {
    // The frame in which the new run arrived has been drawn by the time that the next one begins.
    if (isReady && typedAt != 0) {
      times.add((System.nanoTime() - typedAt) / 1e6);
      typedAt = 0;
    }
    main.pulse(now);
    Practice practice = model.practice().orElseThrow();
    isReady = practice.code().filter(code -> code.text().equals(typed)).isPresent()
        && !model.session().isBusy();
    if (times.size() == EDITS) {
      Collections.sort(times);
      System.out.printf(
          Locale.ROOT,
          "an edit to its picture: median %.0f ms, slowest %.0f ms%n",
          times.get(EDITS / 2),
          times.get(EDITS - 1));
      Runtime.getRuntime().halt(0);
    } else if (typedAt == 0 && !practice.isBusy()) {
      typed = JavaText.asOwn(practice.exercise().solution(), "Mine") + "// " + times.size();
      practice.type(typed);
      typedAt = System.nanoTime();
      isReady = false;
    }
  }
}
