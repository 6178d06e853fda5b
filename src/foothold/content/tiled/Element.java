package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Range;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A piece of a Tiled file. XML and JSON are both read into this, under XML's names, so that one reader serves both. */
final class Element {
  static final int DEEPEST = 60;
  static final int MOST = 200_000;

  /** Far past any real map, in pixels, and short of where sums go wrong. */
  private static final Range PIXELS = new Range(-1e8, 1e8);

  final Place place;
  final Map<String, String> attributes = new TreeMap<>();
  final List<Element> children = new ArrayList<>();
  final StringBuilder content = new StringBuilder(0);
  String name;

  Element(String name, Place place) {
    this.name = name;
    this.place = place;
  }

  /** A file is told to be XML or JSON by what is in it, whatever it is called. */
  static Element read(Path file) {
    String text = TextFile.read(file).stripLeading();
    if (!SceneReader.looksLikeTiled(text)) {
      throw new BadInput(
          Place.of(file.toString()),
          "this is neither XML nor JSON; did you mean a file that Tiled saved?");
    }
    return text.startsWith("<")
        ? XmlElements.read(file.toString(), text)
        : JsonElements.read(file.toString(), text);
  }

  static void checkLimits(int depth, int count, Place place) {
    if (depth > DEEPEST || count > MOST) {
      throw new BadInput(
          place,
          "this is past the limit of " + MOST + " parts, nested " + DEEPEST
              + " deep; did you mean a simpler map?");
    }
  }

  boolean has(String attribute) {
    return attributes.containsKey(attribute);
  }

  String text(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  double number(String attribute, double otherwise) {
    return has(attribute) ? number(text(attribute), attribute) : otherwise;
  }

  double number(String written, String what) {
    try {
      return PIXELS.check(Double.parseDouble(written), what, place);
    } catch (NumberFormatException notANumber) {
      throw mistake(
          "its " + what + " is not a number; did you mean one with a point as the decimal mark?");
    }
  }

  Vector2 pair(String x, String y, Vector2 otherwise) {
    return new Vector2(number(x, otherwise.x()), number(y, otherwise.y()));
  }

  List<Element> all(String wanted) {
    return children.stream().filter(child -> child.name.equals(wanted)).toList();
  }

  Optional<Element> first(String wanted) {
    return all(wanted).stream().findFirst();
  }

  /** An instance of a template has whatever it does not give itself. Properties are merged by name later on. */
  Element over(Element template) {
    Element merged = new Element(name, place);
    merged.attributes.putAll(template.attributes);
    merged.attributes.putAll(attributes);
    merged.children.addAll(children);
    merged.children.addAll(template.children);
    return merged;
  }

  BadInput mistake(String cause) {
    return new BadInput(place, "in this " + name + ", " + cause);
  }
}
