package foothold.app.window;

import foothold.app.input.Pad;
import foothold.app.memory.Memory;
import foothold.app.model.AppModel;
import foothold.bench.Levels;
import foothold.content.lesson.Chapter;
import foothold.engine.catalog.Comparison;
import foothold.engine.simulation.Worker;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Plays the real window for an hour of ticks, and then changes chapter 500 times. It prints the heap in use as it goes. */
public final class Endurance {
  private static final int CHANGES = 500;

  private final Worker worker = new Worker(Executors.newFixedThreadPool(2), Platform::runLater);
  private final AppModel model = new AppModel(worker, Pad.NONE, new Memory(null));
  private final Stage window = new Stage();
  private final MainWindow main =
      new MainWindow(window, model, worker.another(), new SystemHost(window));
  private long now;

  public static void main(String[] arguments) throws InterruptedException {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    });
    Platform.startup(() -> {});
    Endurance run =
        CompletableFuture.supplyAsync(Endurance::new, Platform::runLater).join();
    run.act(() -> WindowSize.showAtUsualSize(run.window));
    run.play();
    run.browse();
    System.exit(0);
  }

  /** The tour has the most columns of any scene, so its rows are the largest. */
  private void play() throws InterruptedException {
    act(() -> model.openChapter("0"));
    act(() -> model.sceneModel().compare(Comparison.CONTROLLERS));
    act(() -> model.sceneModel().takeOver());
    for (int minute = 1; minute <= 60; minute++) {
      for (int part = 0; part < 12; part++) {
        act(() -> IntStream.range(0, Levels.MINUTE / 12)
            .forEach(tick -> model.session().tick(Levels.keys(model.session().cursor()))));
      }
      // A take is at its longest just before each tenth minute ends.
      if (minute % 10 == 9) {
        report("minute " + minute + ", tick " + model.session().cursor() + " in "
            + model.session().lanes().size() + " lanes");
        act(() -> model.session().recast(model.session().lanes()));
      }
    }
  }

  private void browse() throws InterruptedException {
    List<Chapter> chapters = model.reader().book().chapters();
    for (int change = 1; change <= CHANGES; change++) {
      Chapter chapter = chapters.get(change % chapters.size());
      int step = change / chapters.size() % chapter.steps().size();
      act(() -> model.open(model.reader().book(), chapter, step));
      if (change % 100 == 0) {
        act(() -> model.openChapter("1"));
        report(change + " changes of chapter");
      }
    }
  }

  /** Does something, draws, and waits for any replay that it set off. */
  private void act(Runnable action) throws InterruptedException {
    CompletableFuture.runAsync(action, Platform::runLater).join();
    while (CompletableFuture.supplyAsync(() -> model.session().isBusy(), Platform::runLater)
        .join()) {
      Thread.sleep(10);
    }
    CompletableFuture.runAsync(
            () -> {
              main.pulse(++now);
              window.getScene().snapshot(null);
            },
            Platform::runLater)
        .join();
  }

  private static void report(String when) {
    System.gc();
    System.out.println(when + ": "
        + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1_000_000
        + " MB");
  }
}
