package foothold.content.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides what each batch of a map's pieces is. */
final class Guesser {
  /** A layer that is this full is a backdrop. */
  private static final double NEARLY_FULL = 0.9;

  private static final Pattern KIND_OF_SOLID = Pattern.compile("slope|platform");

  private Guesser() {}

  /** {@code chosen} holds the user's own word on some rows or whole layers, by name. */
  static Readings read(TiledMap map, Map<String, Role> chosen) {
    List<Batch> batches =
        map.layers.stream().flatMap(layer -> batchesOf(layer).stream()).toList();
    Routes routes = new Routes(
        batches.stream().filter(batch -> !batch.layer().holdsTiles()).toList(), map.warnings);
    Set<Layer> picky = batches.stream()
        .filter(Guesser::unmarksTheRest)
        .map(Batch::layer)
        .collect(Collectors.toCollection(LinkedHashSet::new));
    Readings readings = new Readings(RowNames.given(batches.stream()
        .map(batch -> new Reading(
            batch,
            batch.title(),
            withRoutes(batch, guess(batch, picky.contains(batch.layer())), routes),
            routes.travelOf(batch.marks())))
        .toList()));
    chosen.forEach((name, role) ->
        readings.change(RowNames.meantBy(name, readings.all(), map.file()), Verdict.chosen(role)));
    readings.change(
        readings.where(Guesser::isGroundWithNoSize),
        Verdict.lost(Loss.POINT, "a point has no size"));
    findGround(readings, map.warnings);
    return readings;
  }

  private static List<Batch> batchesOf(Layer layer) {
    Map<Marks, Piece> firsts = new LinkedHashMap<>();
    Map<Marks, Integer> counts = new LinkedHashMap<>();
    layer.pieces().accept(piece -> {
      firsts.putIfAbsent(piece.marks(), piece);
      counts.merge(piece.marks(), 1, Integer::sum);
    });
    List<Batch> batches = new ArrayList<>();
    firsts.forEach(
        (marks, first) -> batches.add(Batch.of(layer, first, counts.getOrDefault(marks, 0))));
    return batches;
  }

  /** Where some tiles collide, the rest do not. Where some are slopes, the rest may still be flat ground. */
  private static boolean unmarksTheRest(Batch batch) {
    return batch
        .own()
        .filter(clue -> clue.source() == Clue.Source.PROPERTY && clue.role() == Role.SOLID)
        .filter(clue -> !Words.of(clue.sign()).have(KIND_OF_SOLID))
        .isPresent();
  }

  // region guess
  /** What a piece says of itself counts for more than what its layer says. */
  private static Verdict guess(Batch batch, boolean othersAreMarkedSolid) {
    Optional<Clue> own = batch.decisive();
    Optional<Clue> inherited = batch.layer().clue();
    boolean named = !batch.marks().label().isEmpty();
    if (own.isPresent()) {
      String why = "by its own " + own.get().sign().split(" ", -1)[0];
      // A door that does not collide is still a door.
      return named && own.get().isDenial()
          ? Verdict.lost(Loss.UNKNOWN, why)
          : new Verdict(own.get().role(), why);
    } else if (othersAreMarkedSolid && (inherited.isEmpty() || batch.suggests(Role.SOLID))) {
      return Verdict.lost(
          named ? Loss.UNKNOWN : Loss.NOT_SOLID,
          "others in the layer are marked solid, and these are not");
    } else if (inherited.isPresent()) {
      return new Verdict(
          inherited.get().role(), "by the layer's " + inherited.get().sign());
    }
    return named
        ? Verdict.lost(Loss.UNKNOWN, "no role is known for it")
        : Verdict.lost(Loss.UNMARKED, "nothing marks it");
  }
  // endregion

  private static Verdict withRoutes(Batch batch, Verdict guessed, Routes routes) {
    if (routes.isFollowed(batch.marks())) {
      return Verdict.FOLLOWED_ROUTE;
    } else if (routes.isUnused(batch.marks())) {
      return Verdict.UNUSED_ROUTE;
    }
    return batch.isGround() && routes.travelOf(batch.marks()).isPresent()
        ? new Verdict(Role.MOVING, guessed.why() + ", with a route")
        : guessed;
  }

  private static boolean isGroundWithNoSize(Reading reading) {
    return reading.batch().first().whole().isPoint()
        && (reading.verdict().isGround()
            || (reading.role() == Role.MOVING && reading.travel().isEmpty()));
  }

  /** A level needs something to stand on, so with none the guesses get bolder. */
  private static void findGround(Readings readings, Set<String> warnings) {
    Predicate<Reading> isGround = reading -> reading.verdict().isGround();
    if (readings.where(isGround).isEmpty()) {
      // A layer called "Lava cave" is not all lava, if it is all that there is.
      readings.change(
          readings.where(reading -> !reading.verdict().isChosen()
              && reading.role() == Role.HAZARD
              && reading.batch().own().filter(own -> own.role() == Role.SOLID).isPresent()),
          new Verdict(Role.SOLID, "by its own property"));
    }
    if (readings.where(isGround).isEmpty()) {
      warnings.add(
          "nothing is marked as solid, so any unmarked layer of tiles that leaves room to move is taken for ground");
      readings.change(
          readings.where(reading -> !reading.verdict().isChosen()
              && reading.batch().clue().isEmpty()
              && reading.batch().layer().holdsTiles()
              && reading.batch().layer().filled() < NEARLY_FULL),
          new Verdict(Role.SOLID, "nothing else is solid"));
    }
  }
}
