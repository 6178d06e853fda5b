package foothold.content.tiled;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import foothold.Played;
import foothold.api.Box;
import foothold.content.files.AtomicFile;
import foothold.content.files.SceneReader;
import foothold.engine.entity.EntityType;
import foothold.engine.entity.Placement;
import foothold.engine.scene.Level;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Assertions;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** A small map for a test, 12 by 6 cells. It is written as XML and as JSON, and both have to give one level. */
record Sketch(Import result) {
  /** With cells of 10 pixels: a floor whose top is at y = 5, and the start on its left end. */
  static final String STAGE =
      "<objectgroup name='Stage'><object type='solid' y='50' width='120' height='10'/>"
          + "<object type='player' x='15' y='50'/></objectgroup>";

  static Sketch of(Path folder, String inside) {
    return of(folder, 10, inside, Map.of());
  }

  static Sketch of(Path folder, int cell, String inside, Map<String, Role> chosen) {
    String xml = "<map orientation='orthogonal' width='12' height='6' tilewidth='" + cell
        + "' tileheight='" + cell + "'>\n" + inside + "</map>";
    Path file = folder.resolve("level.map");
    AtomicFile.writeMakingFolder(file, json(xml));
    Import fromJson = Import.of(file, chosen);
    AtomicFile.writeMakingFolder(file, xml);
    Import fromXml = Import.of(file, chosen);
    Assertions.assertEquals(fromXml.text(), fromJson.text());
    Assertions.assertEquals(fromXml.guesses(), fromJson.guesses());
    return new Sketch(fromXml);
  }

  /** A tile layer, of which only the bottom rows are given, each as far as its last tile. */
  static String layer(String name, String... rows) {
    String cells = Stream.of(rows)
        .map(row -> row + ",0".repeat(12 - row.split(",", -1).length))
        .collect(Collectors.joining(","));
    return "<layer name='" + name + "' width='12' height='6'><data encoding='csv'>"
        + "0,".repeat(12 * (6 - rows.length)) + cells + "</data></layer>";
  }

  /** From a text such as "collides=true speed=2". */
  static String properties(String pairs) {
    return Stream.of(pairs.split(" ", -1))
        .filter(pair -> !pair.isEmpty())
        .map(pair -> "<property name='" + pair.replace("=", "' value='") + "'/>")
        .collect(Collectors.joining("", "<properties>", "</properties>"));
  }

  static String objects(String layer, String inside) {
    return "<objectgroup name='" + layer + "'>" + inside + "</objectgroup>";
  }

  Level level() {
    return (Level) result.scene().subject();
  }

  List<String> rows() {
    return SceneReader.mapRows(result.scene());
  }

  List<Placement> all(EntityType type) {
    return level().entities().stream()
        .filter(entity -> entity.type().equals(type))
        .toList();
  }

  List<Box> boxes(EntityType type) {
    return all(type).stream().map(Placement::box).toList();
  }

  Played play(int ticks, String inputs) {
    return Played.of("ticks = " + ticks + "\ninputs = '''\n" + inputs + "\n'''\n" + result.text());
  }

  /** Each as "count name". */
  List<String> listed(Loss loss) {
    return listed(result.report().dropped(), loss.sentence);
  }

  List<String> listed(Doubt doubt) {
    return listed(result.report().doubtful(), doubt.sentence);
  }

  private static List<String> listed(List<Finding> findings, String why) {
    return findings.stream()
        .filter(finding -> finding.why().equals(why))
        .flatMap(finding -> finding.parts().stream())
        .map(part -> part.count() + " " + part.name())
        .toList();
  }

  private static String json(String xml) {
    try {
      return json(DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(xml)))
              .getDocumentElement())
          .toPrettyString();
    } catch (IOException | SAXException | ParserConfigurationException failure) {
      throw new AssertionError(xml, failure);
    }
  }

  private static ObjectNode json(Node element) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    for (int index = 0; index < element.getAttributes().getLength(); index++) {
      Node attribute = element.getAttributes().item(index);
      String value = attribute.getNodeValue();
      if (value.matches("true|false")) {
        json.put(attribute.getNodeName(), Boolean.parseBoolean(value));
      } else if (value.matches("-?\\d+")) {
        json.put(attribute.getNodeName(), Long.parseLong(value));
      } else {
        json.put(attribute.getNodeName(), value);
      }
    }
    addChildren(element, json);
    return json;
  }

  private static void addChildren(Node element, ObjectNode json) {
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      String name = child.getNodeName();
      switch (name) {
        case "#text" -> {}
        case "properties" -> addChildren(child, json);
        case "property" -> json.withArrayProperty("properties").add(json(child));
        case "tileset", "tile", "object" -> json.withArrayProperty(name + "s").add(json(child));
        case "layer" -> json.withArrayProperty("layers").add(json(child).put("type", "tilelayer"));
        case "data" -> {
          ArrayNode cells = json.putArray("data");
          Stream.of(child.getTextContent().split(",", -1))
              .forEach(gid -> cells.add(Long.parseLong(gid)));
        }
        case "polygon", "polyline" -> {
          ArrayNode corners = json.putArray(name);
          for (String point : json(child).get("points").asText().split(" ", -1)) {
            String[] parts = point.split(",", -1);
            corners
                .addObject()
                .put("x", Double.valueOf(parts[0]))
                .put("y", Double.valueOf(parts[1]));
          }
        }
        default -> {
          if (element.getNodeName().equals("map")) {
            json.withArrayProperty("layers").add(json(child).put("type", name));
          } else {
            json.set(name, json(child));
          }
        }
      }
    }
  }
}
