package foothold.technique.slope;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import foothold.api.Polygon;
import foothold.api.Vector2;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ContourProperties {
  @Property(seed = "5", tries = 300)
  void thePiecesOfAnyShapeFillItAndDoNotOverlap(@ForAll long seed) {
    Random random = new Random(seed);
    int count = 4 + random.nextInt(30);
    double turn = (random.nextBoolean() ? 2 : -2) * Math.PI / count;
    Contour star = new Contour(IntStream.range(0, count)
            .mapToObj(corner -> new Vector2(1 + random.nextInt(4), 0).turned(corner * turn))
            .toList())
        .tidied();
    assertFalse(star.crossesItself());
    List<Polygon> pieces = star.pieces();
    assertEquals(
        star.area(),
        pieces.stream()
            .mapToDouble(piece -> Math.abs(new Contour(piece.corners()).area()))
            .sum(),
        1e-9);
    for (int one = 0; one < pieces.size(); one++) {
      for (int other = 0; other < one; other++) {
        assertEquals(0, Separation.widest(pieces.get(one), pieces.get(other)).depth());
      }
    }
  }
}
