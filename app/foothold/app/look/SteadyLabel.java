package foothold.app.look;

import javafx.geometry.Pos;
import javafx.scene.control.Label;

/** A label whose text changes as the scene plays. It takes more lines when it must, and keeps them, so that nothing near it jumps about. */
public final class SteadyLabel extends Label {
  private double tallest;
  private double forWidth;

  public SteadyLabel() {
    setWrapText(true);
    setMaxWidth(Double.MAX_VALUE);
    setMinHeight(USE_PREF_SIZE);
    setAlignment(Pos.TOP_LEFT);
    fontProperty().subscribe(() -> tallest = 0);
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.max(super.computePrefHeight(width), width == forWidth ? tallest : 0);
  }

  @Override
  protected void layoutChildren() {
    tallest = computePrefHeight(getWidth());
    forWidth = getWidth();
    super.layoutChildren();
  }
}
