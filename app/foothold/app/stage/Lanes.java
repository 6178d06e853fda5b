package foothold.app.stage;

import foothold.app.desk.Bench;
import foothold.app.desk.Desk;
import foothold.app.desk.ViewOptions;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.geometry.Vec;
import foothold.simulation.Reel;
import foothold.simulation.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Lays the lanes out in whichever grid draws them largest, and paints them when anything changes. */
final class Lanes extends Region {
  private static final double GAP = 4;

  private final Desk desk;
  private final List<LaneView> views = new ArrayList<>();
  private final Changes cast = new Changes();
  private final Changes picture = new Changes();

  Lanes(Desk desk) {
    this.desk = desk;
    setId("stage");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    setFocusTraversable(true);
    setAccessibleText("The stage. The arrow keys and Space play.");
    setOnScroll(event -> desk.bench().view().zoomBy(event.getDeltaY() / 120));
    addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
  }

  void refresh(double share, Palette palette) {
    Bench bench = desk.bench();
    Session session = bench.session();
    ViewOptions view = bench.view();
    if (cast.in(
        bench, session.reels().stream().map(Reel::lane).toList(), view.ghosts(), view.outside())) {
      List<Integer> all = IntStream.range(0, session.reels().size()).boxed().toList();
      views.clear();
      List<List<Integer>> pictures =
          view.ghosts() ? List.of(all) : all.stream().map(List::of).toList();
      pictures.forEach(numbers -> views.add(new LaneView(desk, numbers, false)));
      if (view.outside()) {
        pictures.forEach(numbers -> views.add(new LaneView(desk, numbers, true)));
      }
      getChildren().setAll(views);
      applyCss();
      layout();
    }
    boolean changed = picture.in(
        List.copyOf(views),
        views.get(0).canvasSize(),
        session.reels(),
        session.earlier(),
        bench.fans(),
        session.take().edits(),
        session.cursor(),
        share,
        view.overlays(),
        view.zoom(),
        bench.isBlind(),
        desk.memory().preferences().reducedMotion(),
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
    Vec wanted = desk.session().reels().get(0).frame(0).view().size();
    int columns = IntStream.rangeClosed(1, views.size())
        .boxed()
        .max(Comparator.comparingDouble(count -> Viewport.fit(cell(count), wanted)))
        .orElseThrow();
    if (desk.bench().view().outside()) {
      columns = Math.max(1, views.size() / 2); // each lane above its own view from outside
    }
    Vec cell = cell(columns);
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

  private Vec cell(int columns) {
    int rows = (views.size() + columns - 1) / columns;
    return new Vec(
        Math.max(0, Math.floor((getWidth() + GAP) / columns - GAP)),
        Math.max(0, Math.floor((getHeight() + GAP) / rows - GAP)));
  }
}
