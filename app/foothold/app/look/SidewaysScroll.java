package foothold.app.look;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;

/** For code and tables, which are as high as they need to be, and scroll sideways if they are too wide. */
public final class SidewaysScroll extends ScrollPane {
  private static final double BAR_HEIGHT = 8;

  public SidewaysScroll(String name, Region content) {
    super(Widgets.unsqueezed(content));
    setAccessibleText(name);
    setFitToWidth(true);
    setVbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    double least = getContent().minWidth(-1);
    return getContent().prefHeight(Math.max(width, least))
        + (width >= 0 && width < least ? BAR_HEIGHT : 0);
  }

  /** Tab stops here only if there is something to scroll to. */
  @Override
  protected void layoutChildren() {
    setFocusTraversable(getWidth() < getContent().minWidth(-1));
    super.layoutChildren();
  }
}
