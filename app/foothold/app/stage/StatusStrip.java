package foothold.app.stage;

import foothold.app.input.Bindings;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Above the lanes: who is playing, which keys are down, and the zoom. */
final class StatusStrip extends HBox {

  private final AppModel model;
  private final Label status = Widgets.label("", "status");
  private final Node demo;
  private final HBox keys = Widgets.unsqueezed(Widgets.styled(new HBox(), "keys"));
  private final List<Consumer<Input>> lights = new ArrayList<>();

  StatusStrip(AppModel model) {
    this.model = model;
    status.setId("status");
    demo = Widgets.button("watch-demo", "Watch demo", () -> model.session().watchDemo(), "compact");
    for (Button button : Button.values()) {
      Label key = Widgets.explained(Widgets.label("", "key"), button.word());
      key.setId("key-" + button.word());
      keys.getChildren().add(key);
      lights.add(input -> {
        key.setText(Bindings.nameOf(
            model.inputSource().keyboard().bindings().keysOf(button).get(0)));
        Widgets.setOn(key, input.holds(button));
      });
    }
    getChildren()
        .addAll(
            status,
            demo,
            Widgets.spacer(),
            keys,
            Widgets.iconButton(
                "zoom-out",
                Feather.ZOOM_OUT,
                "Zoom out (-)",
                () -> model.sceneModel().view().zoomBy(-1)),
            Widgets.iconButton(
                "zoom-in",
                Feather.ZOOM_IN,
                "Zoom in (+)",
                () -> model.sceneModel().view().zoomBy(1)));
    getStyleClass().addAll("row", "status-strip");
  }

  void refresh() {
    Session session = model.session();
    status.setText(describe(session));
    Widgets.setOn(status, session.notice() != Session.Notice.NONE);
    Widgets.setShown(demo, !session.isDemo());
    // The timeline shows the keys too.
    Widgets.setShown(keys, session.hasTime() && !Widgets.isNarrow(this));
    lights.forEach(light -> light.accept(session.take().inputs().at(session.cursor())));
  }

  private static String describe(Session session) {
    if (!session.hasTime()) {
      boolean hasHandles = session.histories().get(0).frame(0).trace().marks().stream()
          .anyMatch(drawn -> drawn.mark() instanceof Mark.Handle);
      return hasHandles ? "Drag a round handle." : "Move the sliders.";
    } else if (session.isWaiting()) {
      return "Replaying the take…";
    } else if (session.notice() == Session.Notice.PAUSED_FOR_A_LOOK) {
      return "Stopped on the tick to look at. P plays on.";
    } else if (session.notice() == Session.Notice.TAKE_WAS_FULL) {
      return "Ten minutes: a new take has begun.";
    } else if (!session.isPlaying()) {
      return session.earlier().isEmpty()
          ? "Paused. Sliders now re-run the whole take."
          : "Paused. The dashed path is the old one.";
    } else if (session.isDemo()) {
      return session.ownEdits().isEmpty()
              && session.lanes().equals(session.scene().lanes())
          ? "Demo. Press an arrow key to take over."
          : "Demo, with your changes.";
    }
    return session.isLive() ? "You are playing." : "Replaying your keys.";
  }
}
