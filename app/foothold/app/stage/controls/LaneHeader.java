package foothold.app.stage.controls;

import foothold.api.Side;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.viewmodel.LaneLabel;
import foothold.app.viewmodel.StageState;
import foothold.engine.player.Pose;
import foothold.engine.scene.Lane;
import foothold.engine.trace.Overlay;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** Above a lane's picture: whether it is the bug or the fix, its name, and its contact flags. */
final class LaneHeader extends WrappingRow {
  private final int number;
  private final Circle swatch = Widgets.swatch(Color.TRANSPARENT);
  private final Label role = Widgets.label("", "lane-role");
  private final Label name = Widgets.paragraph("", "lane-name");
  private final Label note = Widgets.paragraph("", "note");
  private final Label movement = Widgets.label("", "state");
  private final Map<Side, Label> flags = new EnumMap<>(Side.class);
  private final HBox flagRow = Widgets.styled(new HBox(), "flags");

  LaneHeader(int number) {
    super(5);
    this.number = number;
    name.setGraphic(swatch);
    role.setId("lane-" + number + "-role");
    name.setId("lane-" + number + "-name");
    note.setId("lane-" + number + "-note");
    for (Side side : Side.values()) {
      Label flag = Widgets.explained(
          Widgets.label(side.name().substring(0, 1), "flag"),
          "Lit while the " + side.word() + " side is blocked (player.contact_" + side.word() + ")");
      flag.setId("lane-" + number + "-" + side.word());
      flags.put(side, flag);
      flagRow.getChildren().add(flag);
    }
    flagRow.getChildren().add(movement);
    getChildren().addAll(role, name, flagRow, note);
    getStyleClass().add("lane-header");
  }

  void show(StageState state) {
    StageState.LaneState lane = state.lanes().get(number);
    LaneLabel label = lane.label();
    swatch.setFill(label.colour());
    role.setText(label.sign() + (label.role() == Lane.Role.BUG ? " Bug" : " Fix"));
    Widgets.setOn(role, label.role() == Lane.Role.FIX);
    Widgets.setShown(role, label.role() != Lane.Role.NONE);
    name.setText(label.caption());
    note.setText(lane.note());
    Widgets.setShown(note, !lane.note().isEmpty());
    Widgets.setShown(flagRow, state.view().shows(Overlay.CONTACTS));
    Pose pose = lane.history().frame(state.cursor()).pose();
    if (pose != null) {
      flags.forEach((side, flag) -> Widgets.setOn(flag, pose.contacts().has(side)));
      movement.setText(pose.state().word());
    }
  }
}
