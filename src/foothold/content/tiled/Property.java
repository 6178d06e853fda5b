package foothold.content.tiled;

import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A custom property of a layer, tile or object. Each game makes up its own. */
record Property(String name, String value, Words words, Place place) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,9}(\\.\\d+)?");
  private static final Pattern KIND =
      Pattern.compile("(type|kind|clas|role|body|colision|material|surface)$");

  private Property(String name, String value, Place place) {
    this(name, value.strip(), Words.of(name), place);
  }

  static List<Property> allOf(Element element) {
    List<Property> all = new ArrayList<>();
    for (Element written : element.all("property")) {
      if (written.has("name")) {
        String value = written.has("value") ? written.text("value") : written.content.toString();
        all.add(new Property(written.text("name"), value, written.place));
      } else {
        // Before Tiled 1.2, JSON had them as the fields of one object.
        written.attributes.forEach(
            (name, value) -> all.add(new Property(name, value, written.place)));
      }
    }
    return all;
  }

  boolean isCalled(Pattern wanted) {
    return words.have(wanted);
  }

  /** Whether its value says what the thing is, as a class would. */
  boolean givesAKind() {
    return isCalled(KIND);
  }

  boolean isYes() {
    return List.of("true", "1", "yes").contains(Spelling.fold(value));
  }

  boolean isNo() {
    return List.of("false", "0", "no", "none").contains(Spelling.fold(value));
  }

  Optional<Double> number() {
    return NUMBER.matcher(value).matches() ? Optional.of(Double.valueOf(value)) : Optional.empty();
  }

  /** Only a warning: the value may make sense to the game that it was written for. */
  String complaint(String cause) {
    String shown = value.length() > 40 ? value.substring(0, 40) + "…" : value;
    return place + ": " + name + " = '" + shown + "' " + cause;
  }
}
