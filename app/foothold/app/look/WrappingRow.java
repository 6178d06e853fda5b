package foothold.app.look;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Puts its children in a row, and starts another when that is full. Unlike a {@code FlowPane}, it lets a long label wrap. */
public class WrappingRow extends Pane {
  private static final double ROW_GAP = 2;

  private final double gap;
  private boolean alignsTops;

  public WrappingRow(double gap, Node... children) {
    super(children);
    this.gap = gap;
    setMinSize(0, USE_PREF_SIZE);
  }

  /** Otherwise the children of a row are centred on one line. */
  public void alignTops() {
    alignsTops = true;
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefWidth(double height) {
    return snappedLeftInset()
        + snappedRightInset()
        + getManagedChildren().stream()
            .mapToDouble(child -> snapSizeX(child.prefWidth(-1)) + gap)
            .sum();
  }

  @Override
  protected double computePrefHeight(double width) {
    return arrange(width < 0 ? Double.MAX_VALUE : width, (child, box) -> {});
  }

  @Override
  protected void layoutChildren() {
    arrange(
        getWidth(),
        (child, box) -> child.resizeRelocate(box.left(), box.top(), box.width(), box.height()));
  }

  /** Returns the height that all the rows take. */
  private double arrange(double width, BiConsumer<Node, Box> place) {
    double room = Math.max(1, width - snappedLeftInset() - snappedRightInset());
    List<Node> children = getManagedChildren();
    double top = snappedTopInset();
    int next = 0;
    while (next < children.size()) {
      Map<Node, Box> row = new LinkedHashMap<>();
      for (double x = 0; next < children.size(); next++) {
        Node child = children.get(next);
        double wide = Math.min(room, snapSizeX(child.prefWidth(-1)));
        if (x > 0 && x + wide > room) {
          break;
        }
        row.put(
            child, Box.at(new Vector2(x, 0), new Vector2(wide, snapSizeY(child.prefHeight(wide)))));
        x += wide + gap;
      }
      double height = row.values().stream().mapToDouble(Box::height).max().orElse(0);
      for (Map.Entry<Node, Box> child : row.entrySet()) {
        double down = alignsTops ? 0 : snapPositionY((height - child.getValue().height()) / 2);
        place.accept(
            child.getKey(), child.getValue().moved(new Vector2(snappedLeftInset(), top + down)));
      }
      top += height + (next < children.size() ? ROW_GAP : 0);
    }
    return top + snappedBottomInset();
  }
}
