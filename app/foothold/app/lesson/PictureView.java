package foothold.app.lesson;

import foothold.app.look.Widgets;
import foothold.content.files.TextFile;
import foothold.content.lesson.ImageSize;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** An image from a lesson's folder, made smaller if it is wider than the page. */
final class PictureView extends Region {
  /** Twice the widest page, for sharp screens. More would only cost memory. */
  private static final int MOST_WIDTH = 1600;

  private final ImageView view;
  private final ImageSize size;

  private PictureView(Image image, ImageSize size, String description) {
    this.size = size;
    view = new ImageView(image);
    view.setPreserveRatio(true);
    view.setAccessibleText(description);
    getChildren().add(view);
    getStyleClass().add("picture");
    setMinSize(0, USE_PREF_SIZE);
  }

  /** If the image cannot be shown, its description is, with the reason. */
  static Region of(Path file, String description) {
    try {
      ImageSize size = ImageSize.of(file);
      Image image = new Image(
          new ByteArrayInputStream(TextFile.bytes(file)),
          Math.min(size.width(), MOST_WIDTH),
          0,
          true,
          true);
      if (image.isError()) {
        throw new BadInput(Place.of(file.toString()), "this image is damaged");
      }
      return new PictureView(image, size, description);
    } catch (BadInput bad) {
      return Widgets.paragraph(
          (description + " (" + file.getFileName() + ": " + bad.advice() + ")").strip(), "rules");
    }
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return size.height() * (width < 0 ? 1 : Math.min(1, width / size.width()));
  }

  @Override
  protected void layoutChildren() {
    view.setFitWidth(Math.min(getWidth(), size.width()));
  }
}
