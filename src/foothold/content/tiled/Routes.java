package foothold.content.tiled;

import foothold.api.Box;
import foothold.api.Vector2;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the objects that are routes from those that are things, and pairs each moving platform with its route. */
final class Routes {
  private static final Pattern ROUTE = Pattern.compile("route|waypoint|patrol(area|zone|line)");

  /** These may as well be something to walk on. */
  private static final Pattern PERHAPS_ROUTE =
      Pattern.compile("path(s|line)?\\b|\\b(track|rail)s?\\b|platform(track|rail)");

  /** In cells. A box that is longer than this is likelier to be a route than a platform. */
  private static final double LONGEST_PLATFORM = 4;

  /** Each route is tried against each platform, which has to end. */
  private static final int MOST_PAIRED = 2000;

  /** A platform with no route so far. */
  private record Rider(Batch platform, Box body, boolean moves) {}

  private final Map<Marks, Travel> travels = new LinkedHashMap<>();
  private final Set<Marks> followed = new LinkedHashSet<>();
  private final Set<Marks> unused = new LinkedHashSet<>();

  Routes(List<Batch> objects, Set<String> warnings) {
    Map<String, Batch> known = new LinkedHashMap<>();
    objects.forEach(object -> known.putIfAbsent(object.marks().id(), object));
    objects.forEach(object -> known.putIfAbsent(object.marks().name(), object));
    known.remove("");
    objects.forEach(object -> readProperties(object, known, warnings));

    List<Batch> routes = new ArrayList<>();
    List<Rider> platforms = new ArrayList<>();
    for (Batch object : objects) {
      if (isFree(object) && isNamedAsARoute(object)) {
        routes.add(object);
      } else if (isFree(object) && isPlatform(object) && platforms.size() < MOST_PAIRED) {
        platforms.add(new Rider(object, body(object), object.moves()));
      }
    }
    routes.forEach(route -> pair(route, platforms));
    objects.stream()
        .filter(object -> isFree(object) && isShapedAsARoute(object))
        .forEach(
            route -> travels.put(route.marks(), Travel.inventedFor(route.first().whole())));
  }

  private boolean isFree(Batch object) {
    Marks marks = object.marks();
    return !travels.containsKey(marks) && !followed.contains(marks) && !unused.contains(marks);
  }

  private void readProperties(Batch object, Map<String, Batch> known, Set<String> warnings) {
    Marks marks = object.marks();
    List<Vector2> stops =
        marks.property(Motion.STEPS).map(steps -> Motion.stops(steps, warnings)).orElse(List.of());
    Optional<Batch> route = marks
        .property(Motion.LINK)
        .or(() ->
            marks.property(Motion.TARGET).filter(target -> isPlatform(object) && object.moves()))
        .map(link -> known.get(link.value()))
        .filter(linked -> !linked.equals(object) && !linked.first().isTile());
    if (!stops.isEmpty()) {
      travels.put(marks, new Travel(body(object), stops, false));
    } else if (route.isPresent() && object.isGround()) {
      follow(object, route.get());
    } else {
      route.ifPresent(linked -> unused.add(linked.marks()));
    }
  }

  private void follow(Batch platform, Batch route) {
    travels.put(platform.marks(), Travel.along(route.first().whole(), body(platform)));
    followed.add(route.marks());
  }

  private void pair(Batch route, List<Rider> platforms) {
    Outline shape = route.first().whole();
    Box area = shape.bounds().grown(0.1);
    List<Rider> near = platforms.stream()
        .filter(rider -> area.overlaps(rider.body()) && isFree(rider.platform()))
        .toList();
    Optional<Rider> rider = near.stream()
        .filter(Rider::moves)
        .findFirst()
        .or(() -> near.stream().filter(still -> sitsOn(shape, still.body())).findFirst());
    if (shape.isPoint()) {
      unused.add(route.marks());
    } else if (rider.isPresent()) {
      follow(rider.get().platform(), route);
    } else if (isPlatform(route)) {
      travels.put(route.marks(), Travel.inventedFor(shape));
    } else {
      unused.add(route.marks());
    }
  }

  /** A ledge that only touches a route is where the ride ends. */
  private static boolean sitsOn(Outline route, Box platform) {
    return route.isBox()
        ? route.bounds().contains(platform.middle())
        : platform.middle().minus(route.corners().get(0)).length() <= platform.height();
  }

  private static Box body(Batch object) {
    return object.first().solidParts().stream()
        .map(Outline::bounds)
        .reduce(Box::joined)
        .orElseThrow();
  }

  private static boolean isPlatform(Batch object) {
    return object.isGround()
        && (object.clue().filter(Clue::isAboutAPlatform).isPresent()
            || Motion.isNamedAsMoving(object.marks(), object.layer()));
  }

  private static boolean isNamedAsARoute(Batch object) {
    Words words = object.marks().words();
    Words layer = Words.of(object.marks().clue().isEmpty() ? object.layer().name() : "");
    boolean perhaps = words.have(PERHAPS_ROUTE) || layer.have(PERHAPS_ROUTE);
    return !object.first().isTile()
        && (words.have(ROUTE)
            || layer.have(ROUTE)
            || (perhaps && (isPlatform(object) || !object.isGround())));
  }

  /** Some games draw only the route, and give it the name and the speed of what travels it. */
  private static boolean isShapedAsARoute(Batch object) {
    Outline shape = object.first().whole();
    if (object.first().isTile()
        || shape.isPoint()
        || object.marks().property(Motion.STEPS).isPresent()
        || object.marks().property(Motion.LIMITS).isPresent()) {
      return false;
    }
    Box box = shape.bounds();
    // A "boat" with platform = true is a stand-in for something else, however short it is.
    boolean standsIn =
        object.own().filter(own -> own.source() == Clue.Source.PROPERTY).isPresent();
    boolean isLong = box.width() > Math.max(standsIn ? 2 : LONGEST_PLATFORM, 2 * box.height())
        || box.height() > Math.max(2, 2 * box.width());
    // A wide hazard that moves is likelier to be rising lava than the track of a saw.
    boolean isTrack = object.suggests(Role.HAZARD) && Math.min(box.width(), box.height()) <= 1;
    return (!shape.closed() || (isLong && shape.isBox()))
        && (isTrack || isPlatform(object))
        && object.moves();
  }

  Optional<Travel> travelOf(Marks marks) {
    return Optional.ofNullable(travels.get(marks));
  }

  /** Whether it is the route of a moving platform. */
  boolean isFollowed(Marks marks) {
    return followed.contains(marks);
  }

  /** Whether it is the route of something else, or of nothing that was found. */
  boolean isUnused(Marks marks) {
    return unused.contains(marks);
  }
}
