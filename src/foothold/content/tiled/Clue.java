package foothold.content.tiled;

import foothold.engine.problem.Spelling;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Something in a map that hints at a role.
 *
 * @param sign what was written, such as "type platform"
 * @param byProperty whether it was a property, which marks some things and so unmarks the rest
 */
record Clue(Role role, String sign, boolean byProperty) {
  private record Rule(Role role, Pattern words) {
    Rule(Role role, String words) {
      this(role, Pattern.compile(words));
    }
  }

  // region rules
  // Guesses what a layer or object of a Tiled map is, from its name. The name
  // is put in lower case, with only its letters and digits, and doubled letters
  // made single. The first pattern found in it wins, so "Player Death Zones" is
  // a hazard. If none is found, there is no guess.

  private static final List<Rule> RULES = List.of(
      new Rule(Role.IGNORED, "deco|scenery|paralax|sign$"),
      new Rule(Role.IGNORED, "(no|non|not)(solid|coli)"),
      new Rule(Role.HAZARD, "spike|hazard|death|deadly|danger"),
      new Rule(Role.HAZARD, "kil|lava|bomb|do(n|no)touch"),
      new Rule(Role.ONE_WAY, "(one|1)way|(jump|pas|drop)thr|semisolid"),
      new Rule(Role.LADDER, "lader|climb"),
      new Rule(Role.COIN, "coin|gems?$|diamond|colect|pickup"),
      new Rule(Role.ENEMY, "enem(y|ie)|monster|slime"),
      new Rule(Role.EXIT, "exit|goal|finish"),
      new Rule(Role.WATER, "water"),
      new Rule(Role.SOLID, "solid|coli[ds]|ground|platform"),
      new Rule(Role.SOLID, "wal(?!k)|flor(?!a)|slope|terain"),
      new Rule(Role.START, "player|spawn|hero|start"));
  // endregion

  /** A class or type counts for most, then properties, and then the name. */
  static Optional<Clue> of(Element element) {
    return named(element, "type")
        .or(() -> named(element, "class"))
        .or(() -> inProperties(element))
        .or(() -> named(element, "name"));
  }

  private static Optional<Clue> named(Element element, String attribute) {
    return roleOf(element.text(attribute))
        .map(role -> new Clue(role, attribute + " " + element.text(attribute), false));
  }

  private static Optional<Clue> inProperties(Element element) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Element property : element.all("property")) {
      values.putIfAbsent(
          property.text("name"),
          property.has("value") ? property.text("value") : property.content.toString());
    }
    // Before Tiled 1.2, JSON had them as the fields of one object.
    element.all("property").stream()
        .filter(property -> !property.has("name"))
        .forEach(old -> values.putAll(old.attributes));
    return values.entrySet().stream()
        .flatMap(property ->
            roleOf(property.getKey(), Spelling.fold(property.getValue().strip()))
                .map(role -> new Clue(
                    role, "property " + property.getKey() + " " + property.getValue(), true))
                .stream())
        .min(Comparator.comparing(Clue::rank));
  }

  /** Something that both collides and is one-way is one-way. */
  private int rank() {
    return role == Role.IGNORED ? 2 : role == Role.SOLID ? 1 : 0;
  }

  private static Optional<Role> roleOf(String property, String value) {
    if (List.of("true", "1", "yes").contains(value)) {
      return roleOf(property);
    } else if (List.of("false", "0", "no").contains(value)) {
      return roleOf(property).filter(role -> role == Role.SOLID).map(solid -> Role.IGNORED);
    } else if (!Spelling.fold(property).matches(".*(type|kind|class|role|body|collision)")) {
      return Optional.empty();
    }
    return value.equals("static")
        ? Optional.of(Role.SOLID)
        : value.equals("dynamic") ? Optional.of(Role.BLOCK) : roleOf(value);
  }

  static Optional<Role> roleOf(String name) {
    String letters = Spelling.fold(name).replaceAll("[^a-z1]", "").replaceAll("(.)\\1++", "$1");
    // "Background" has "ground" in it.
    String rest = letters.replaceAll("(back|fore?|mid|play)ground", " ");
    return RULES.stream()
        .filter(rule -> rule.words().matcher(rest).find())
        .map(Rule::role)
        .findFirst()
        .or(() -> letters.contains("background") ? Optional.of(Role.IGNORED) : Optional.empty());
  }
}
