package foothold.app.stage;

import foothold.api.Vector2;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.model.AppModel;
import foothold.app.model.SceneModel;
import foothold.app.model.ViewOptions;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.simulation.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Lays the lanes out in whichever grid draws them largest, and paints them when anything changes. */
final class Lanes extends Region {
  private static final double GAP = 4;

  private final AppModel model;
  private final List<LaneView> views = new ArrayList<>();
  private final Changes shownLanes = new Changes();
  private final Changes picture = new Changes();

  Lanes(AppModel model) {
    this.model = model;
    setId("stage");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    setFocusTraversable(true);
    setAccessibleText("The stage. The arrow keys and Space play.");
    setOnScroll(event -> model.sceneModel().view().zoomBy(event.getDeltaY() / 120));
    addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
  }

  void refresh(double share, Palette palette) {
    SceneModel sceneModel = model.sceneModel();
    Session session = sceneModel.session();
    ViewOptions view = sceneModel.view();
    if (shownLanes.in(
        sceneModel,
        session.histories().stream().map(LaneHistory::lane).toList(),
        view.ghosts(),
        view.outside())) {
      List<Integer> all = IntStream.range(0, session.histories().size()).boxed().toList();
      views.clear();
      List<List<Integer>> pictures =
          view.ghosts() ? List.of(all) : all.stream().map(List::of).toList();
      pictures.forEach(numbers -> views.add(new LaneView(model, numbers, false)));
      if (view.outside()) {
        pictures.forEach(numbers -> views.add(new LaneView(model, numbers, true)));
      }
      getChildren().setAll(views);
      applyCss();
      layout();
    }
    boolean changed = picture.in(
        List.copyOf(views),
        views.get(0).canvasSize(),
        session.histories(),
        session.earlier(),
        sceneModel.fans(),
        session.take().edits(),
        session.cursor(),
        share,
        view.overlays(),
        view.zoom(),
        sceneModel.isBlind(),
        model.memory().preferences().reducedMotion(),
        palette);
    if (changed) {
      views.forEach(lane -> lane.paint(share, palette));
    }
  }

  @Override
  protected void layoutChildren() {
    if (views.isEmpty()) {
      return;
    }
    Vector2 wanted = model.session().histories().get(0).frame(0).view().size();
    int columns = IntStream.rangeClosed(1, views.size())
        .boxed()
        .max(Comparator.comparingDouble(count -> Viewport.fit(cell(count), wanted)))
        .orElseThrow();
    if (model.sceneModel().view().outside()) {
      columns = Math.max(1, views.size() / 2); // each lane above its own view from outside
    }
    Vector2 cell = cell(columns);
    for (int index = 0; index < views.size(); index++) {
      int row = index / columns;
      views
          .get(index)
          .resizeRelocate(
              snapPositionX((index % columns) * (cell.x() + GAP)),
              snapPositionY(row * (cell.y() + GAP)),
              cell.x(),
              cell.y());
    }
  }

  private Vector2 cell(int columns) {
    int rows = (views.size() + columns - 1) / columns;
    return new Vector2(
        Math.max(0, Math.floor((getWidth() + GAP) / columns - GAP)),
        Math.max(0, Math.floor((getHeight() + GAP) / rows - GAP)));
  }
}
