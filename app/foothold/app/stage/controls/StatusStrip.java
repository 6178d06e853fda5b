package foothold.app.stage.controls;

import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.StageViewModel;
import foothold.app.viewmodel.StatusViewModel;
import foothold.engine.input.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Above the lanes: who is playing, which keys are down, and the zoom. */
public final class StatusStrip extends HBox {
  /** In a narrower strip, counted in ems, the keys are left to the timeline. */
  private static final double ROOM_FOR_KEYS = 56;

  public StatusStrip(StatusViewModel model, StageViewModel stage) {
    Label status = Bind.lit(Bind.text(Widgets.paragraph("", "status"), model.status), model.isNews);
    status.setId("status");
    HBox keys = Widgets.unsqueezed(Widgets.styled(new HBox(), "keys"));
    for (Button button : Button.values()) {
      Label key = Widgets.explained(Widgets.label("", "key"), button.word());
      key.setId("key-" + button.word());
      keys.getChildren()
          .add(Bind.lit(
              Bind.text(key, model.keyName(button)), model.held.map(input -> input.holds(button))));
    }
    Bind.shown(
        keys,
        widthProperty()
            .flatMap(width -> model.hasKeys.map(has ->
                has && width.doubleValue() > ROOM_FOR_KEYS * status.getFont().getSize())));
    getChildren()
        .addAll(
            status,
            Bind.shown(
                Widgets.button("watch-demo", "Watch demo", model::watchDemo, "compact"),
                model.isDemo.map(demo -> !demo)),
            Widgets.spacer(),
            keys,
            Widgets.iconButton(
                "zoom-out", Feather.ZOOM_OUT, "Zoom out (-)", () -> stage.zoomBy(-1)),
            Widgets.iconButton("zoom-in", Feather.ZOOM_IN, "Zoom in (+)", () -> stage.zoomBy(1)));
    getStyleClass().addAll("row", "status-strip");
  }
}
