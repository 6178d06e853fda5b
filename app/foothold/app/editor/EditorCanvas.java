package foothold.app.editor;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.model.AppModel;
import foothold.app.stage.Brush;
import foothold.app.stage.Viewport;
import foothold.engine.camera.Camera;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Worker;
import foothold.engine.tuning.Range;
import foothold.engine.util.Numbers;
import foothold.technique.editing.Cell;
import java.util.List;
import java.util.Map;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The level, to be worked on with the mouse. The wheel zooms, and the right button or the arrows pan. */
final class EditorCanvas extends StackPane {
  /** In pixels. */
  private static final double REACH = 8;

  private static final Range TILE_PIXELS = new Range(4, 160);
  private static final Map<KeyCode, Vector2> PANS = Map.of(
      KeyCode.LEFT,
      new Vector2(-1, 0),
      KeyCode.RIGHT,
      new Vector2(1, 0),
      KeyCode.UP,
      new Vector2(0, -1),
      KeyCode.DOWN,
      new Vector2(0, 1));

  private final AppModel model;
  private final Editor editor;
  private final TakePaths paths;
  private final ResizableCanvas surface = new ResizableCanvas();
  private final Changes picture = new Changes();
  private @Nullable EditorArt art;
  private Vector2 middle = Vector2.ZERO;
  private double scale;
  private Vector2 held = Vector2.ZERO;

  EditorCanvas(AppModel model, Editor editor, Worker worker) {
    this.model = model;
    this.editor = editor;
    paths = new TakePaths(worker);
    setId("easel");
    setAccessibleText("The level. The arrow keys move the view.");
    setFocusTraversable(true);
    setMinSize(0, 0);
    setCursor(Cursor.CROSSHAIR);
    getChildren().add(surface);
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseMoved(event -> editor.drag(pointer(event)));
    setOnMouseReleased(event -> editor.release());
    setOnScroll(event -> zoom(
        event.getDeltaY() / 120,
        viewport()
            .toWorld(new Vector2(event.getX(), event.getY()).times(1 / surface.magnification()))));
    setOnKeyPressed(event -> {
      if (PANS.containsKey(event.getCode())) {
        middle = middle.plus(PANS.getOrDefault(event.getCode(), Vector2.ZERO).times(60 / scale));
        event.consume();
      }
    });
  }

  private void press(MouseEvent event) {
    requestFocus();
    held = pointer(event);
    if (event.getButton() == MouseButton.PRIMARY) {
      editor.press(held, REACH / scale);
    } else {
      editor.removePoint(held, REACH / scale);
    }
  }

  private void drag(MouseEvent event) {
    if (event.isPrimaryButtonDown()) {
      editor.drag(pointer(event));
    } else {
      middle = middle.plus(held.minus(pointer(event)));
    }
  }

  void zoom(double steps) {
    zoom(steps, middle);
  }

  /** The point under the mouse stays under it. */
  private void zoom(double steps, Vector2 about) {
    double wanted = TILE_PIXELS.clamp(scale * Math.pow(1.4, steps));
    middle = about.toward(middle, scale / wanted);
    scale = wanted;
  }

  /** Shows the whole map, or if that is too large, the part round the player. */
  void fit() {
    Box map = editor.draft().level().bounds().grown(0.5);
    double whole = Viewport.fit(surface.size(), map.size());
    scale = Numbers.clamp(whole, 12, 64);
    middle = Camera.keptInside(
        model.session().histories().get(0).feet(model.session().cursor()),
        surface.size().times(1 / scale),
        map);
  }

  private Vector2 pointer(MouseEvent event) {
    return viewport().toWorld(surface.pointer(event));
  }

  Viewport viewport() {
    return new Viewport(
        Box.around(middle, surface.size().times(1 / Math.max(1, scale))),
        Math.max(1, scale),
        surface.pixelScale());
  }

  void refresh(Palette palette) {
    if (surface.size().x() == 0) {
      return;
    } else if (scale == 0) {
      fit();
    }
    Scene scene = editor.draft().scene();
    EditorArt shown = art != null && art.scene().equals(scene) ? art : EditorArt.of(scene);
    art = shown;
    List<TakePaths.Route> routes = paths.through(scene, model.session());
    if (picture.in(
        shown,
        viewport(),
        routes,
        editor.selected(),
        editor.tool(),
        Cell.at(editor.pointer()),
        palette)) {
      shown.paint(
          new Brush(surface.begin(), viewport(), palette), editor, routes, model.sceneModel());
    }
  }
}
