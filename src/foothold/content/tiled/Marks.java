package foothold.content.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a layer, tile or object says of itself. Tiles that are alike share one of these and each
 * object has its own, so it also serves to tell pieces apart.
 */
final class Marks {
  private final Element nearest;
  private final Map<String, Property> properties = new LinkedHashMap<>();
  private final List<Clue> clues = new ArrayList<>();
  private final Optional<Clue> best;
  private final Words words;
  private String type = "";

  /** An object inherits from its tile, so {@code sources} has the object first. */
  Marks(List<Element> sources) {
    nearest = sources.get(0);
    sources.forEach(this::read);
    words = allNames();
    clues.sort(Comparator.comparing(clue -> clue.source() == Clue.Source.AMOUNT));
    best = clues.stream().reduce((first, later) -> isBetter(later, first) ? later : first);
  }

  /** A class or type counts for most, then properties, and then the name. */
  private void read(Element source) {
    for (String attribute : List.of("type", "class")) {
      Clue.inName(Clue.Source.CLASS, attribute, source.text(attribute)).ifPresent(clues::add);
      type = type.isBlank() ? source.text(attribute) : type;
    }
    List<Clue> found = new ArrayList<>();
    for (Property property : Property.allOf(source)) {
      if (properties.putIfAbsent(property.name(), property) == null) {
        Clue.inProperty(property).ifPresent(found::add);
      }
    }
    found.sort(Comparator.comparingInt(Marks::rank));
    clues.addAll(found);
    Clue.inName(Clue.Source.NAME, "name", source.text("name")).ifPresent(clues::add);
  }

  /** Something that both collides and is a ladder is a ladder. */
  private static int rank(Clue clue) {
    return clue.isVague() || clue.role() == Role.IGNORED ? 2 : clue.role() == Role.SOLID ? 1 : 0;
  }

  private static boolean isBetter(Clue later, Clue first) {
    // A spawn that is named "slime" makes slimes.
    boolean spawnsIt = StartMarks.isOnlyASpawn(first)
        && List.of(Role.COIN, Role.ENEMY, Role.CHECKPOINT).contains(later.role());
    return spawnsIt || first.givesWayTo(later);
  }

  Optional<Clue> clue() {
    return best;
  }

  List<Clue> clues() {
    return clues;
  }

  /** Whether it says that it is solid, whatever else it is. */
  boolean blocks() {
    return clues.stream()
        .anyMatch(clue -> clue.role() == Role.SOLID
            && (clue.source() == Clue.Source.CLASS
                || (clue.source() == Clue.Source.PROPERTY && clue.isAboutCollision())));
  }

  List<Property> properties() {
    return List.copyOf(properties.values());
  }

  Optional<Property> property(Pattern called) {
    return properties.values().stream()
        .filter(property -> property.isCalled(called))
        .findFirst();
  }

  String id() {
    return nearest.text("id");
  }

  String type() {
    return type;
  }

  String name() {
    return nearest.text("name");
  }

  /** Everything that it is called: its class, its name, and any property that gives a kind. */
  Words words() {
    return words;
  }

  private Words allNames() {
    Stream<String> kinds =
        properties.values().stream().filter(Property::givesAKind).map(Property::value);
    return Words.of(Stream.concat(Stream.of(type, name()), kinds).collect(Collectors.joining(" ")));
  }

  /** What to call it in a report, if anything. "Door 1" and "Door 2" are called the same. */
  String label() {
    if (!type.isBlank()) {
      return "type " + type;
    }
    String unnumbered = name().replaceAll("[ _#-]?\\d+", "").strip();
    if (!unnumbered.isEmpty()) {
      return "name " + unnumbered;
    }
    return properties.values().stream()
        .filter(property -> property.isYes() || (property.givesAKind() && !property.isNo()))
        .map(property -> "property " + property.name() + " " + property.value())
        .findFirst()
        .orElse("");
  }
}
