package foothold.app.stage;

import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.engine.move.grapple.Grapple;
import foothold.engine.player.Pose;
import foothold.engine.simulation.Frame;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One picture on the stage. It shows one lane, or several as ghosts. */
final class LaneView extends StackPane {
  /** A handle can be picked up from a little outside it. */
  private static final double GRAB_RADIUS = 2.5 * MarkPainter.HANDLE_RADIUS;

  private final AppModel model;
  private final SceneModel sceneModel;
  private final boolean outside;
  private final List<LaneEffects> effects;
  private final List<Integer> laneNumbers;
  private final ResizableCanvas surface = new ResizableCanvas();
  private final List<LaneTag> tags = new ArrayList<>();
  private @Nullable Viewport viewport;
  private Mark.@Nullable Handle dragged;

  LaneView(AppModel model, List<Integer> laneNumbers, boolean outside) {
    this.model = model;
    this.sceneModel = model.sceneModel();
    this.outside = outside;
    this.effects = laneNumbers.stream().map(number -> new LaneEffects()).toList();
    this.laneNumbers = laneNumbers;
    VBox overlay = Widgets.styled(new VBox(), "lane-tags");
    if (sceneModel.session().hasTime() && !outside) {
      laneNumbers.forEach(number -> tags.add(
          new LaneTag(sceneModel, sceneModel.session().histories().get(number).lane(), number)));
    }
    overlay.getChildren().addAll(tags);
    overlay.setMinSize(0, 0);
    getChildren().addAll(surface, overlay);
    getStyleClass().add("lane");
    setOnMouseMoved(event -> {
      setCursor(
          handleAt(event) != null ? Cursor.HAND : hasHook() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
      aim(event);
    });
    setOnMouseExited(event -> model.inputSource().stopAiming());
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
  }

  private void press(MouseEvent event) {
    dragged = handleAt(event);
    if (dragged != null) {
      // Paused, a change counts from tick 0, so the whole run follows the handle.
      sceneModel.session().setPlaying(false);
    } else if (hasHook()) {
      aim(event);
      model.inputSource().keyboard().tap(foothold.engine.input.Button.GRAPPLE);
      sceneModel.takeOver();
    }
  }

  private boolean hasHook() {
    return sceneModel.session().hasTime()
        && sceneModel.session().tuning(history().lane()).get(Grapple.ENABLED);
  }

  /** The pointer stays where it is on the screen while the world moves under it. */
  private void aim(MouseEvent event) {
    Vector2 pointer = surface.pointer(event);
    if (hasHook()) {
      model.inputSource().aimWith(() -> {
        Pose pose = history().frame(sceneModel.session().cursor()).pose();
        return viewport == null || pose == null || getScene() == null
            ? Vector2.ZERO
            : viewport.toWorld(pointer).minus(pose.box().middle());
      });
    }
  }

  private LaneHistory history() {
    List<LaneHistory> histories = sceneModel.session().histories();
    return histories.get(Math.min(laneNumbers.get(0), histories.size() - 1));
  }

  Vector2 canvasSize() {
    return surface.size();
  }

  void paint(double share, Palette palette) {
    Session session = sceneModel.session();
    List<Instant> instants = new ArrayList<>();
    for (int number : laneNumbers) {
      LaneHistory history = session.histories().get(number);
      instants.add(
          new Instant(history, Math.min(session.cursor(), history.rows().size() - 1), share));
    }
    LanePainter.Seat seat = outside
        ? LanePainter.Seat.OUTSIDE
        : model.memory().preferences().reducedMotion()
            ? LanePainter.Seat.STEADY
            : LanePainter.Seat.THROUGH_CAMERA;
    viewport = new LanePainter(surface, sceneModel, palette, seat, effects).paint(instants);
    for (int index = 0; index < tags.size(); index++) {
      Instant instant = instants.get(index);
      tags.get(index)
          .show(
              instant.history(),
              instant.tick(),
              Objects.requireNonNull(instant.frame().pose()));
    }
  }

  private Mark.@Nullable Handle handleAt(MouseEvent event) {
    Viewport shown = viewport;
    if (shown == null) {
      return null;
    }
    Vector2 mouse = surface.pointer(event);
    ToDoubleFunction<Mark.Handle> distance =
        handle -> shown.toScreen(handle.at()).minus(mouse).length();
    Frame frame = history().frame(sceneModel.session().cursor());
    return frame.trace().marks().stream()
        .map(Trace.Drawn::mark)
        .filter(Mark.Handle.class::isInstance)
        .map(Mark.Handle.class::cast)
        .filter(handle -> distance.applyAsDouble(handle) <= GRAB_RADIUS)
        .min(Comparator.comparingDouble(distance))
        .orElse(null);
  }

  private void drag(MouseEvent event) {
    if (dragged != null && viewport != null) {
      sceneModel.tune(dragged.drag().apply(viewport.toWorld(surface.pointer(event))));
    }
  }
}
