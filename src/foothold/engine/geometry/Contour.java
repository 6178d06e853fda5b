package foothold.engine.geometry;

import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The corners of any shape, dented or not, in either direction. */
public record Contour(List<Vector2> corners) {
  /** JBox2D takes no more. */
  private static final int MOST_CORNERS_IN_A_PIECE = 8;

  private static final double STRAIGHT = 1e-9;

  /** Clockwise, without repeated corners or those that lie along a straight edge. */
  public Contour tidied() {
    List<Vector2> kept = new ArrayList<>(corners);
    int index = 0;
    while (index < kept.size() && kept.size() >= 3) {
      if (Math.abs(turnAt(kept, index)) <= STRAIGHT) {
        kept.remove(index);
        index = 0;
      } else {
        index++;
      }
    }
    if (area() < 0) {
      Collections.reverse(kept);
    }
    return new Contour(List.copyOf(kept));
  }

  /** Positive when the corners go clockwise. */
  public double area() {
    double twice = 0;
    for (int index = 0; index < corners.size(); index++) {
      twice += corners.get(index).cross(at(corners, index + 1));
    }
    return twice / 2;
  }

  /** Whether two edges that are not neighbours meet. */
  public boolean crossesItself() {
    int count = corners.size();
    for (int one = 0; one < count; one++) {
      for (int other = one + 2; other < (one == 0 ? count - 1 : count); other++) {
        if (meet(
            at(corners, one), at(corners, one + 1), at(corners, other), at(corners, other + 1))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean meet(Vector2 a, Vector2 b, Vector2 c, Vector2 d) {
    return turn(a, b, c) * turn(a, b, d) <= 0
        && turn(c, d, a) * turn(c, d, b) <= 0
        && Box.holding(List.of(a, b))
            .grown(2 * Box.TOUCH)
            .overlaps(Box.holding(List.of(c, d)).grown(2 * Box.TOUCH));
  }

  // region pieces
  /** Cuts a tidied outline into convex pieces, by clipping off one "ear" after another. */
  public List<Polygon> pieces() {
    List<Polygon> pieces = new ArrayList<>();
    List<Vector2> rest = corners;
    while (rest.size() > MOST_CORNERS_IN_A_PIECE || isDented(rest)) {
      int ear = findEar(rest);
      pieces.add(
          Polygon.piece(List.of(at(rest, ear - 1), at(rest, ear), at(rest, ear + 1)), this::isCut));
      List<Vector2> without = new ArrayList<>(rest);
      without.remove(ear);
      rest = new Contour(without).tidied().corners();
    }
    if (rest.size() >= 3) {
      pieces.add(Polygon.piece(rest, this::isCut));
    }
    return pieces;
  }
  // endregion

  /** An edge of a piece is a cut unless it runs along some of the real outline. */
  private boolean isCut(Vector2 from, Vector2 to) {
    return IntStream.range(0, corners.size()).noneMatch(index -> {
      Vector2 start = corners.get(index);
      Vector2 end = at(corners, index + 1);
      Vector2 middle = start.toward(end, 0.5);
      boolean inLine =
          Math.abs(turn(from, to, start)) <= STRAIGHT && Math.abs(turn(from, to, end)) <= STRAIGHT;
      return inLine && middle.minus(from).dot(middle.minus(to)) < 0;
    });
  }

  private static boolean isDented(List<Vector2> loop) {
    return loop.size() > 3
        && IntStream.range(0, loop.size()).anyMatch(index -> turnAt(loop, index) < 0);
  }

  /** An ear is a corner that points outward, with no other corner in its triangle. The shortest cut is taken. */
  private static int findEar(List<Vector2> loop) {
    return IntStream.range(0, loop.size())
        .filter(index -> turnAt(loop, index) > 0)
        .boxed()
        .min(Comparator.<Integer>comparingLong(index -> cornersWithin(loop, index))
            .thenComparingDouble(
                index -> at(loop, index + 1).minus(at(loop, index - 1)).length()))
        .orElse(0);
  }

  private static long cornersWithin(List<Vector2> loop, int ear) {
    Vector2 a = at(loop, ear - 1);
    Vector2 b = at(loop, ear);
    Vector2 c = at(loop, ear + 1);
    return loop.stream()
        .filter(point -> turn(a, b, point) >= -STRAIGHT
            && turn(b, c, point) >= -STRAIGHT
            && turn(c, a, point) >= -STRAIGHT)
        .count();
  }

  private static double turnAt(List<Vector2> loop, int index) {
    return turn(at(loop, index - 1), at(loop, index), at(loop, index + 1));
  }

  /** Positive for a clockwise turn at {@code b}. */
  private static double turn(Vector2 a, Vector2 b, Vector2 c) {
    return b.minus(a).cross(c.minus(b));
  }

  private static Vector2 at(List<Vector2> loop, int index) {
    return loop.get(Math.floorMod(index, loop.size()));
  }
}
