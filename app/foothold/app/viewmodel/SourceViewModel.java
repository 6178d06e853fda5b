package foothold.app.viewmodel;

import foothold.app.model.AppModel;
import foothold.content.lesson.Excerpt;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.ControllerKind;
import foothold.engine.trace.SourceRef;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** The source file that is being read. */
public final class SourceViewModel {
  /** A region of Foothold's source, unless a file of the lesson's own stands in its place. */
  public record Reading(SourceRef source, Optional<Excerpt> ownFile) {}

  public final ObservableValue<Reading> reading;

  private final AppModel model;

  SourceViewModel(AppModel model, Publisher publish) {
    this.model = model;
    reading = publish.of(() -> new Reading(
        model
            .reader()
            .source()
            .orElse(model.session().scene().lanes().get(0).controller().source()),
        model.reader().ownFile()));
  }

  /** The step's regions, and then the controllers'. */
  public List<SourceRef> others() {
    Stream<SourceRef> ofStep =
        model.reader().step().stream().flatMap(step -> step.sources().stream());
    return Stream.concat(ofStep, Catalog.CONTROLLERS.stream().map(ControllerKind::source))
        .distinct()
        .toList();
  }

  public void read(SourceRef source) {
    model.reader().read(source);
  }
}
