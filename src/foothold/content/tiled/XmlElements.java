package foothold.content.tiled;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.MissingResourceException;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's XML. A document type is skipped, and no entity is ever resolved. */
final class XmlElements {
  private XmlElements() {}

  static Element read(String file, String text) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    try {
      return tree(file, factory.createXMLStreamReader(new StringReader(text)));
    } catch (XMLStreamException damaged) {
      throw new BadInput(
          place(file, damaged.getLocation()),
          "this is not valid XML ("
              + String.valueOf(damaged.getMessage()).replaceFirst("(?s).*Message: ", "")
              + "); did you mean to save it again from Tiled?");
    } catch (MissingResourceException noWordsForIt) {
      // The JDK's parser lacks messages for some mistakes inside a document type.
      throw new BadInput(
          Place.of(file),
          "its DOCTYPE is not valid XML; did you mean to save it again from Tiled?");
    }
  }

  private static Element tree(String file, XMLStreamReader xml) throws XMLStreamException {
    Element document = new Element("file", Place.of(file));
    Deque<Element> open = new ArrayDeque<>(List.of(document));
    for (int count = 0; xml.hasNext(); ) {
      int event = xml.next();
      Element parent = open.element();
      if (event == XMLStreamConstants.START_ELEMENT) {
        Element element = opened(file, xml);
        if (element.name.equals("tile") && List.of("data", "chunk").contains(parent.name)) {
          // There can be a million of these, so each is kept as no more than a number in a list.
          parent.content.append(element.has("gid") ? element.text("gid") : "0").append(',');
        } else if (element.name.equals("properties")) {
          element = parent;
        } else {
          parent.children.add(element);
          count++;
        }
        open.push(element);
        Element.checkLimits(open.size(), count, element.place);
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        open.pop();
      } else if (xml.isCharacters() && !xml.isWhiteSpace()) {
        parent.content.append(xml.getText());
      }
    }
    return document.children.get(0);
  }

  private static Element opened(String file, XMLStreamReader xml) {
    Element element = new Element(xml.getLocalName(), place(file, xml.getLocation()));
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      element.attributes.put(xml.getAttributeLocalName(index), xml.getAttributeValue(index));
    }
    return element;
  }

  private static Place place(String file, @Nullable Location at) {
    return at == null
        ? Place.of(file)
        : new Place(file, Math.max(0, at.getLineNumber()), at.getColumnNumber());
  }
}
