package foothold.engine.entity.enemy;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.engine.world.Tile;
import foothold.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A map as an enemy sees it: the places to stand, and the ways from each to the others. */
final class Footholds {
  private static final int FARTHEST = 4;
  private static final int HIGHEST = 3;
  private static final int DEEPEST = 8;
  private static final int SAMPLES = 40;

  /** How far a leap may rise over the higher of its two ends. The lowest that fits is used. */
  private static final List<Double> CLEARANCES = List.of(0.6, 1.4);

  /** A way to a neighbouring place. {@code launch} is zero for a walk. */
  record Way(Vector2 from, Vector2 to, Vector2 launch, double seconds) {
    Vector2 at(double time) {
      return launch.isZero()
          ? from.toward(to, time / seconds)
          : from.plus(launch.times(time)).plus(new Vector2(0, Legs.GRAVITY * time * time / 2));
    }
  }

  private final World world;
  private final Vector2 size;
  private final double speed;
  private final Map<Vector2, List<Way>> known = new LinkedHashMap<>();

  Footholds(World world, Vector2 size, double speed) {
    this.world = world;
    this.size = size;
    this.speed = speed;
  }

  /** A place is the middle of the top of a tile that has room above it. */
  boolean isPlace(Vector2 feet) {
    Tile floor = world.map().at(feet.plus(new Vector2(0, 0.5)));
    return floor.solidity() != Tile.Solidity.NONE && floor.shape() instanceof Box && fits(feet);
  }

  /** The place that a body stands on, even with its middle past the edge. */
  Optional<Vector2> under(Box body) {
    return DoubleStream.of(body.middle().x(), body.left(), body.right())
        .mapToObj(x -> new Vector2(Math.floor(x) + 0.5, Math.rint(body.bottom())))
        .filter(this::isPlace)
        .findFirst();
  }

  // region ways
  List<Way> from(Vector2 place) {
    return known.computeIfAbsent(place, from -> {
      List<Way> ways = new ArrayList<>();
      for (int across = -FARTHEST; across <= FARTHEST; across++) {
        for (int down = -HIGHEST; down <= DEEPEST; down++) {
          Vector2 to = from.plus(new Vector2(across, down));
          if (across != 0 && isPlace(to)) {
            between(from, to).ifPresent(ways::add);
          }
        }
      }
      return ways;
    });
  }

  private Optional<Way> between(Vector2 from, Vector2 to) {
    boolean floorBetween =
        from.y() == to.y() && isPlace(from.plus(new Vector2(Math.signum(to.x() - from.x()), 0)));
    if (floorBetween) {
      return Math.abs(to.x() - from.x()) == 1
          ? Optional.of(new Way(from, to, Vector2.ZERO, 1 / speed))
          : Optional.empty();
    }
    return CLEARANCES.stream()
        .map(clearance -> leap(from, to, clearance))
        .filter(this::isClear)
        .findFirst();
  }
  // endregion

  // region leap
  /** Chapter 02's sums: a height gives a time and a speed. */
  private static Way leap(Vector2 from, Vector2 to, double clearance) {
    double apex = Math.min(from.y(), to.y()) - clearance;
    double up = StrictMath.sqrt(2 * (from.y() - apex) / Legs.GRAVITY);
    double down = StrictMath.sqrt(2 * (to.y() - apex) / Legs.GRAVITY);
    return new Way(
        from, to, new Vector2((to.x() - from.x()) / (up + down), -Legs.GRAVITY * up), up + down);
  }

  private boolean isClear(Way way) {
    return IntStream.range(1, SAMPLES)
        .allMatch(sample -> fits(way.at(way.seconds() * sample / SAMPLES)));
  }
  // endregion

  private boolean fits(Vector2 feet) {
    return world.depthOf(Box.standingOn(feet, size)) == 0;
  }
}
