package foothold.app.stage.controls;

import foothold.app.look.Bind;
import foothold.app.look.SteadyLabel;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.StatusViewModel;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Under the lanes: the room that the player is in, and the chapters that explain it. */
public final class SignStrip extends VBox {
  public SignStrip(StatusViewModel model) {
    setId("sign");
    getStyleClass().add("sign");
    SteadyLabel words = new SteadyLabel();
    Label title = Widgets.unsqueezed(Widgets.label("", "section"));
    WrappingRow chapters = new WrappingRow(6);
    HBox.setHgrow(words, Priority.ALWAYS);
    getChildren().addAll(Widgets.styled(Widgets.row(title, words), "top-aligned"), chapters);
    Bind.shown(this, model.sign.map(Optional::isPresent));
    Bind.follow(
        this,
        model.sign,
        shown -> shown.ifPresent(sign -> {
          title.setText(sign.title());
          words.setText(sign.hint());
          chapters.getChildren().setAll(Widgets.label("How it works:", "rules"));
          sign.chapters()
              .forEach((name, chapter) -> chapters
                  .getChildren()
                  .add(Widgets.link("sign-" + name, chapter.title(), () -> model.open(chapter))));
          chapters.setVisible(!sign.chapters().isEmpty());
        }));
  }
}
