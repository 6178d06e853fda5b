package foothold.app.look;

import foothold.api.Vector2;
import foothold.engine.tuning.Range;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A canvas that is always exactly as large as the room it is given. All that is drawn on it grows with the window's type. */
public final class ResizableCanvas extends Region {
  private static final StyleablePropertyFactory<ResizableCanvas> STYLES =
      new StyleablePropertyFactory<>(Region.getClassCssMetaData());

  private static final double USUAL_TYPE = 13;

  private final Canvas canvas = new Canvas();
  private final StyleableProperty<Number> typeSize = STYLES.createStyleableNumberProperty(
      this, "typeSize", "-type-size", surface -> surface.typeSize, USUAL_TYPE);
  private Runnable painter = () -> {};
  private Vector2 paintedSize = Vector2.ZERO;

  public ResizableCanvas() {
    canvas.setManaged(false);
    getChildren().add(canvas);
    getStyleClass().add("surface");
  }

  /** Paints whenever the picture or the canvas's size changes, and at no other time. */
  public <T> void show(ObservableValue<T> picture, Consumer<T> paint) {
    Bind.follow(this, picture, now -> {
      painter = () -> paint.accept(now);
      repaint();
    });
  }

  /** For a change that is no part of the picture, such as where it is seen from. */
  public void repaint() {
    paintedSize = size();
    if (getWidth() > 0 && getHeight() > 0) {
      painter.run();
    }
  }

  @Override
  protected void layoutChildren() {
    if (!size().equals(paintedSize)) {
      repaint();
    }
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

  /** Its least and its preferred height, in the units that are drawn in. */
  public void setHeights(Range heights) {
    setStyle("-fx-min-height: " + heights.low() / USUAL_TYPE + "em; -fx-pref-height: "
        + heights.high() / USUAL_TYPE + "em;");
  }

  public double magnification() {
    return typeSize.getValue().doubleValue() / USUAL_TYPE;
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
