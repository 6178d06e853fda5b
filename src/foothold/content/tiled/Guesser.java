package foothold.content.tiled;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sorts a map's pieces into groups, and decides what each group is. */
final class Guesser {
  /** A layer that is this full is a backdrop. */
  private static final double NEARLY_FULL = 0.9;

  private record Group(Layer layer, Optional<Clue> clue) {
    String name() {
      return layer.name() + clue.map(own -> ": " + own.sign()).orElse("");
    }
  }

  private final TiledMap map;
  private final Map<Group, Guess> guesses = new LinkedHashMap<>();

  /** {@code chosen} holds the user's own word on some groups or whole layers, by name. */
  Guesser(TiledMap map, Map<String, Role> chosen) {
    this.map = map;
    Map<Group, Integer> counts = new LinkedHashMap<>();
    map.layers.forEach(layer ->
        layer.pieces().accept(piece -> counts.merge(group(layer, piece), 1, Integer::sum)));
    Set<Layer> picky = counts.keySet().stream()
        .filter(group -> group
            .clue()
            .filter(clue -> clue.byProperty() && clue.role() == Role.SOLID)
            .isPresent())
        .map(Group::layer)
        .collect(Collectors.toCollection(LinkedHashSet::new));
    counts.forEach(
        (group, count) -> guesses.put(group, guess(group, count, picky.contains(group.layer()))));
    Set<Group> settled = obey(chosen);
    if (guesses.values().stream()
        .noneMatch(guess -> guess.role() == Role.SOLID || guess.role() == Role.ONE_WAY)) {
      map.warnings.add(
          "nothing is marked as solid, so any unmarked layer of tiles that leaves room to move is taken for ground");
      guesses.replaceAll((group, guess) -> !settled.contains(group)
              && group.clue().or(group.layer()::clue).isEmpty()
              && group.layer().filled() > 0
              && group.layer().filled() < NEARLY_FULL
          ? new Guess(guess.name(), guess.count(), Role.SOLID, "nothing else is solid")
          : guess);
    }
  }

  // region guess
  /** What a piece says of itself counts for more than what its layer says. */
  private static Guess guess(Group group, int count, boolean othersAreMarkedSolid) {
    Optional<Clue> own = group.clue();
    Optional<Clue> inherited = group.layer().clue();
    if (own.isPresent()) {
      return new Guess(
          group.name(),
          count,
          own.get().role(),
          "by its own " + own.get().sign().split(" ", -1)[0]);
    } else if (othersAreMarkedSolid) {
      return new Guess(
          group.name(),
          count,
          Role.IGNORED,
          "others in the layer are marked solid, and these are not");
    } else if (inherited.isPresent()) {
      return new Guess(
          group.name(),
          count,
          inherited.get().role(),
          "by the layer's " + inherited.get().sign());
    }
    return new Guess(group.name(), count, Role.IGNORED, "nothing marks it");
  }
  // endregion

  private static Group group(Layer layer, Piece piece) {
    boolean inGround = layer.clue().filter(clue -> clue.role() == Role.SOLID).isPresent();
    Optional<Clue> clue = piece.clue().or(() -> inGround ? piece.picture() : Optional.empty());
    // A platform that is only a line has no underside to hit.
    return new Group(
        layer,
        clue.map(own -> !piece.whole().closed()
                && own.role() == Role.SOLID
                && Spelling.fold(own.sign()).contains("platform")
            ? new Clue(Role.ONE_WAY, own.sign() + ", a line", false)
            : own));
  }

  private Set<Group> obey(Map<String, Role> chosen) {
    Set<Group> settled = new LinkedHashSet<>();
    chosen.forEach((name, role) -> {
      List<Group> named = matching(name, Group::name);
      List<Group> meant =
          named.isEmpty() ? matching(name, group -> group.layer().name()) : named;
      if (meant.isEmpty()) {
        throw BadInput.unknown(
            Place.of(map.file()),
            "layer",
            name,
            guesses().stream().map(Guess::name).toList());
      }
      meant.forEach(group -> guesses.computeIfPresent(
          group, (same, guess) -> new Guess(guess.name(), guess.count(), role, "your choice")));
      settled.addAll(meant);
    });
    return settled;
  }

  private List<Group> matching(String name, Function<Group, String> nameOf) {
    return guesses.keySet().stream()
        .filter(group -> Spelling.fold(nameOf.apply(group)).equals(Spelling.fold(name)))
        .toList();
  }

  List<Guess> guesses() {
    return List.copyOf(guesses.values());
  }

  /** Hands over each piece that has a part to play, and what that is. */
  void eachPiece(BiConsumer<Piece, Role> visitor) {
    map.layers.forEach(layer -> layer.pieces().accept(piece -> {
      Role role = Objects.requireNonNull(guesses.get(group(layer, piece))).role();
      if (role != Role.IGNORED) {
        visitor.accept(piece, role);
      }
    }));
  }
}
