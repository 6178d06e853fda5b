package foothold.app.model;

import foothold.app.student.OwnCode;
import foothold.content.files.TextFile;
import foothold.engine.catalog.Comparison;
import foothold.engine.problem.BadInput;
import foothold.engine.simulation.Worker;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The student's own controller: compiled when it is named, and again whenever it is saved. */
public final class Workshop {
  private final AppModel model;
  private final Worker worker;
  private final FileWatch watch = new FileWatch();
  private @Nullable Path file;
  private @Nullable OwnCode code;
  private boolean reported;

  Workshop(AppModel model, Worker worker) {
    this.model = model;
    this.worker = worker;
  }

  /** This is the only way that anybody's code comes to run in the window. */
  public void race(Path named) {
    TextFile.read(named);
    file = named;
    code = null;
    watch.note(named);
    compile(named);
  }

  private void compile(Path source) {
    worker.<Runnable>start(
        () -> {
          try {
            OwnCode compiled = OwnCode.compile(source);
            return () -> install(compiled);
          } catch (BadInput bad) {
            return () -> model.warn(bad.report());
          }
        },
        model::attempt);
  }

  private void install(OwnCode compiled) {
    boolean first = code == null;
    code = compiled;
    reported = false;
    model.offerings().setOwn(compiled.kind());
    model.sceneModel().replaceOwn(compiled.kind());
    if (first && model.session().hasTime()) {
      model.sceneModel().compare(Comparison.CONTROLLERS);
      model.sceneModel().view().setScorecard(true);
    }
  }

  void check() {
    if (file != null && watch.changed(file)) {
      compile(file);
    } else if (code != null && !reported && code.failure().isPresent()) {
      reported = true;
      model.warn(code.failure().get().report());
    }
  }

  @Nullable
  Path file() {
    return file;
  }
}
