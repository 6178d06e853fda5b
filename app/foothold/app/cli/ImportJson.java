package foothold.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import foothold.content.tiled.Finding;
import foothold.content.tiled.Guess;
import foothold.content.tiled.Import;
import java.util.List;

/** The report of an import, for a program to read. */
final class ImportJson {
  private ImportJson() {}

  static String of(Import result) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    fill(report.putArray("dropped"), result.report().dropped());
    fill(report.putArray("doubtful"), result.report().doubtful());
    report
        .put("width", result.map().width())
        .put("height", result.map().height())
        .put("tiles", result.map().tiles())
        .put("objects", result.map().objects());
    ArrayNode layers = report.putArray("layers");
    for (Guess guess : result.guesses()) {
      layers
          .addObject()
          .put("name", guess.name())
          .put("count", guess.count())
          .put("role", guess.role().word())
          .put("why", guess.why());
    }
    result.warnings().forEach(report.putArray("warnings")::add);
    return report.toPrettyString();
  }

  private static void fill(ArrayNode array, List<Finding> findings) {
    for (Finding finding : findings) {
      ArrayNode parts = array
          .addObject()
          .put("why", finding.why())
          .put("count", finding.count())
          .putArray("parts");
      finding
          .parts()
          .forEach(part -> parts.addObject().put("name", part.name()).put("count", part.count()));
    }
  }
}
