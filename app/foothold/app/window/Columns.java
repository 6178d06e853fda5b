package foothold.app.window;

import foothold.app.look.Changes;
import foothold.app.model.Reader;
import foothold.engine.tuning.Range;
import javafx.scene.layout.Region;

/** Shares the window's width between the reading pane, the stage and the inspector. The stage gets most. */
final class Columns extends Region {
  private static final Range LESSON = new Range(336, 470);
  private static final Range INSPECTOR = new Range(248, 320);
  private static final double WIDEST_SOURCE = 780;
  private static final double WIDEST_QUOTE = 690;

  private final Region reading;
  private final Region middle;
  private final Region inspector;
  private boolean readingOpen = true;
  private boolean inspectorOpen = true;
  private boolean forSource;
  private boolean forQuotes;
  private boolean onLesson = true;
  private boolean presenting;
  private final Changes followed = new Changes();

  Columns(Region reading, Region middle, Region inspector) {
    this.reading = reading;
    this.middle = middle;
    this.inspector = inspector;
    getChildren().addAll(reading, middle, inspector);
    setMinSize(0, 0);
  }

  void toggleReading() {
    readingOpen = !readingOpen;
    requestLayout();
  }

  /** If it is the source that has crowded the inspector out, {@code closeSource} makes room. */
  void toggleInspector(Runnable closeSource) {
    if (inspectorOpen && !inspector.isVisible() && forSource) {
      closeSource.run();
    } else {
      inspectorOpen = !inspectorOpen;
    }
    requestLayout();
  }

  /** Source needs wider lines than prose does. In front of a class, only source or a tick is worth the room. */
  void follow(Reader.Tab tab, boolean pageHasCode, boolean nowPresenting) {
    if (followed.in(tab, pageHasCode, nowPresenting)) {
      forQuotes = pageHasCode;
      forSource = tab == Reader.Tab.SOURCE;
      onLesson = tab == Reader.Tab.LESSON;
      presenting = nowPresenting;
      readingOpen |= !onLesson;
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double wanted = presenting
        ? width / 2
        : forSource
            ? Math.min(WIDEST_SOURCE, 0.49 * width)
            : forQuotes ? Math.min(WIDEST_QUOTE, 0.4 * width) : LESSON.clamp(0.245 * width);
    double left = readingOpen && !(presenting && onLesson) ? snapSizeX(wanted) : 0;
    double right = inspectorOpen && !presenting ? snapSizeX(INSPECTOR.clamp(0.165 * width)) : 0;
    if (width - left - right < left) {
      right = 0;
    }
    reading.setVisible(left > 0);
    inspector.setVisible(right > 0);
    reading.resizeRelocate(0, 0, snapSizeX(wanted), getHeight());
    middle.resizeRelocate(left, 0, width - left - right, getHeight());
    inspector.resizeRelocate(width - right, 0, Math.max(right, INSPECTOR.low()), getHeight());
  }
}
