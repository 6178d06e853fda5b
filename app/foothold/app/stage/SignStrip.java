package foothold.app.stage;

import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Under the lanes: the room that the player is in, and the chapters that explain it. */
final class SignStrip extends VBox {
  private final AppModel model;
  private final Changes shown = new Changes();
  private final Changes benches = new Changes();
  private Optional<Mark.Signpost> sign = Optional.empty();

  SignStrip(AppModel model) {
    this.model = model;
    setId("sign");
    getStyleClass().add("sign");
  }

  void refresh() {
    Session session = model.session();
    if (benches.in(model.sceneModel())) {
      sign = Optional.empty();
    }
    // Between rooms the last sign stays up, or the stage would change its size.
    Optional<Mark.Signpost> before = sign;
    sign = session.histories().get(0).frame(session.cursor()).trace().marks().stream()
        .map(Trace.Drawn::mark)
        .filter(Mark.Signpost.class::isInstance)
        .map(Mark.Signpost.class::cast)
        .findFirst()
        .or(() -> before);
    Widgets.setShown(this, sign.isPresent());
    if (shown.in(sign, model.reader().book())) {
      sign.ifPresent(this::fill);
    }
  }

  private void fill(Mark.Signpost post) {
    HBox chapters = Widgets.row(Widgets.label("How it works:", "rules"));
    for (String name : post.chapters()) {
      model.reader().book().find(name).ifPresent(chapter -> {
        Hyperlink link = new Hyperlink(chapter.title());
        link.setId("sign-" + name);
        link.setMnemonicParsing(false);
        link.setOnAction(
            event -> model.attempt(() -> model.open(model.reader().book(), chapter, 0)));
        chapters.getChildren().add(link);
      });
    }
    chapters.setVisible(chapters.getChildren().size() > 1);
    getChildren()
        .setAll(
            Widgets.row(Widgets.label(post.title(), "section"), Widgets.label(post.hint())),
            chapters);
  }
}
