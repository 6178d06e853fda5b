package foothold.app.window;

import foothold.app.look.Bind;
import foothold.app.viewmodel.PanesViewModel;
import foothold.engine.tuning.Range;
import java.util.function.DoubleSupplier;
import javafx.scene.layout.Region;

/** Shares the window's width between the reading pane, the stage and the inspector. Widths are in ems. */
final class Columns extends Region {
  private static final Range TEXT = new Range(26, 31);
  private static final Range INSPECTOR = new Range(19, 21);

  /** Enough for 80 columns of code, and the signs of a diff. */
  private static final double CODE = 43.3;

  private static final double SOURCE = 58;
  private static final double NARROWEST_STAGE = 36;

  private final PanesViewModel model;
  private final DoubleSupplier em;
  private final Region reading;
  private final Region middle;
  private final Region inspector;

  Columns(
      PanesViewModel model, DoubleSupplier em, Region reading, Region middle, Region inspector) {
    this.model = model;
    this.em = em;
    this.reading = reading;
    this.middle = middle;
    this.inspector = inspector;
    getChildren().addAll(reading, middle, inspector);
    setMinSize(0, 0);
    Bind.follow(this, model.left, left -> requestLayout());
    Bind.follow(this, model.hasInspector, has -> requestLayout());
  }

  void toggleInspector() {
    model.toggleInspector(inspector.isVisible());
  }

  @Override
  protected void layoutChildren() {
    double unit = em.getAsDouble();
    double width = getWidth() / unit;
    double right = model.hasInspector.getValue() ? INSPECTOR.clamp(0.165 * width) : 0;
    double left = switch (model.left.getValue()) {
      case NOTHING -> 0;
      case TEXT -> TEXT.clamp(0.245 * width);
      case TICK -> model.isPresenting.getValue() ? 0.38 * width : TEXT.clamp(0.245 * width);
      case TEXT_WITH_CODE, CODE_ONLY ->
        Math.min(CODE + (width > 115 ? 3 : 0), width - right - NARROWEST_STAGE);
      case SOURCE, EXERCISE -> Math.min(SOURCE, width - NARROWEST_STAGE);
    };
    // Only a whole file of source is wide enough to crowd the inspector out.
    boolean isWholeFile = model.left.getValue() == PanesViewModel.Left.SOURCE
        || model.left.getValue() == PanesViewModel.Left.EXERCISE;
    if (isWholeFile && width - left - right < NARROWEST_STAGE) {
      right = 0;
    }
    double leftEdge = snapSizeX(Math.max(0, left) * unit);
    double rightEdge = getWidth() - snapSizeX(right * unit);
    reading.setVisible(left > 0);
    inspector.setVisible(right > 0);
    // A pane that is out of sight keeps a sensible width, so that its text is not laid out a word
    // to a line.
    reading.resizeRelocate(0, 0, left > 0 ? leftEdge : TEXT.low() * unit, getHeight());
    middle.resizeRelocate(leftEdge, 0, rightEdge - leftEdge, getHeight());
    inspector.resizeRelocate(
        rightEdge, 0, right > 0 ? getWidth() - rightEdge : INSPECTOR.low() * unit, getHeight());
  }
}
