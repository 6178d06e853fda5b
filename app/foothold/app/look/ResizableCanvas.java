package foothold.app.look;

import foothold.api.Vector2;
import java.util.List;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A canvas that is always exactly as large as the room it is given. The style sheet can magnify all that is drawn on it. */
public final class ResizableCanvas extends Region {
  private static final StyleablePropertyFactory<ResizableCanvas> STYLES =
      new StyleablePropertyFactory<>(Region.getClassCssMetaData());

  private final Canvas canvas = new Canvas();
  private final StyleableProperty<Number> magnification = STYLES.createStyleableNumberProperty(
      this, "magnification", "-magnification", surface -> surface.magnification, 1);

  public ResizableCanvas() {
    canvas.setManaged(false);
    getChildren().add(canvas);
    getStyleClass().add("surface");
  }

  /** Starts a picture. Clearing all of it also lets JavaFX drop what it has not drawn yet. */
  public GraphicsContext begin() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.setTransform(1, 0, 0, 1, 0, 0);
    graphics.clearRect(0, 0, getWidth(), getHeight());
    graphics.scale(magnification(), magnification());
    return graphics;
  }

  public double magnification() {
    return magnification.getValue().doubleValue();
  }

  /** In the units that are drawn in. */
  public Vector2 size() {
    return new Vector2(getWidth(), getHeight()).times(1 / magnification());
  }

  /** Where the mouse is, in the units that are drawn in. */
  public Vector2 pointer(MouseEvent event) {
    Point2D here = sceneToLocal(event.getSceneX(), event.getSceneY());
    return new Vector2(here.getX(), here.getY()).times(1 / magnification());
  }

  /** Device pixels to one of those units: 1.25 or 1.5 on many laptops. */
  public double pixelScale() {
    return magnification()
        * (getScene() == null || getScene().getWindow() == null
            ? 1
            : getScene().getWindow().getOutputScaleX());
  }

  @Override
  public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
    return STYLES.getCssMetaData();
  }
}
