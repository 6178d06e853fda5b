package foothold.content.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's JSON, and gives each part the name and shape that it has in XML. */
final class JsonElements {
  private static final Map<String, String> NAMES = Map.of(
      "tilesets",
      "tileset",
      "tiles",
      "tile",
      "objects",
      "object",
      "properties",
      "property",
      "chunks",
      "chunk",
      "tilelayer",
      "layer");

  private final String file;
  private final JsonParser json;
  private int count;

  private JsonElements(String file, JsonParser json) {
    this.file = file;
    this.json = json;
  }

  static Element read(String file, String text) {
    try (JsonParser json = new JsonFactory().createParser(text)) {
      json.nextToken();
      Element root = new JsonElements(file, json).object("file", 0);
      root.name = kindOf(root);
      return root;
    } catch (JsonProcessingException damaged) {
      throw new BadInput(
          place(file, damaged.getLocation()),
          "this is not valid JSON ("
              + String.valueOf(damaged.getOriginalMessage())
                  .split("[(:\\n]", -1)[0]
                  .strip() + "); did you mean to save it again from Tiled?");
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
  }

  /** Older files do not say what they are. */
  private static String kindOf(Element root) {
    if (root.has("orientation")) {
      return "map";
    }
    return root.has("type") ? root.text("type") : root.has("tilewidth") ? "tileset" : "file";
  }

  private Element object(String field, int depth) throws IOException {
    Element element =
        new Element(NAMES.getOrDefault(field, field), place(file, json.currentTokenLocation()));
    Element.checkLimits(depth, ++count, element.place);
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.currentName();
      if (depth == 0) {
        OtherFiles.refuseIfLdtk(name, element.place);
      }
      JsonToken value = json.nextToken();
      if (value == JsonToken.START_OBJECT) {
        element.children.add(object(name, depth + 1));
      } else if (value == JsonToken.START_ARRAY) {
        array(name, element, depth + 1);
      } else if (name.equals("data")) {
        element.content.append(json.getText());
      } else {
        element.attributes.put(name, json.getText());
      }
    }
    if (field.equals("layers")) {
      element.name = NAMES.getOrDefault(element.text("type"), element.text("type"));
      element.attributes.remove("type");
    }
    return element;
  }

  private void array(String field, Element owner, int depth) throws IOException {
    boolean points = field.equals("polygon") || field.equals("polyline");
    StringBuilder corners = new StringBuilder();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (json.currentToken() == JsonToken.START_OBJECT && points) {
        Element point = object("point", depth);
        corners.append(point.text("x")).append(',').append(point.text("y")).append(' ');
      } else if (json.currentToken() == JsonToken.START_OBJECT) {
        owner.children.add(object(field, depth));
      } else if (field.equals("data")) {
        owner.content.append(json.getText()).append(',');
      } else {
        json.skipChildren();
      }
    }
    if (points) {
      Element shape = new Element(field, owner.place);
      shape.attributes.put("points", corners.toString());
      owner.children.add(shape);
    }
  }

  private static Place place(String file, @Nullable JsonLocation at) {
    return at == null
        ? Place.of(file)
        : new Place(file, Math.max(0, at.getLineNr()), at.getColumnNr());
  }
}
