package foothold.app.cli;

import foothold.content.tiled.Finding;
import foothold.content.tiled.Guess;
import foothold.content.tiled.Import;
import foothold.content.tiled.TiledMap;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** The report of an import, for a person to read. */
final class ImportText {
  private ImportText() {}

  static void print(Import result, PrintWriter out) {
    TiledMap map = result.map();
    out.println(map.file() + ": " + result.report().headline());
    section("Dropped", result.report().dropped(), out);
    section("Doubtful", result.report().doubtful(), out);
    out.println();
    out.println("The map is " + map.width() + " by " + map.height() + ", with " + map.tiles()
        + " tiles and " + map.objects() + " objects:");
    for (Guess guess : result.guesses()) {
      out.printf(
          Locale.ROOT,
          "%7d  %-10s %s (%s)%n",
          guess.count(),
          guess.role().word(),
          guess.name(),
          guess.why());
    }
  }

  private static void section(String heading, List<Finding> findings, PrintWriter out) {
    if (!findings.isEmpty()) {
      out.println();
      out.println(heading);
    }
    for (Finding finding : findings) {
      out.println("  " + finding.why());
      finding
          .summary()
          .forEach(part -> out.printf(Locale.ROOT, "%7d  %s%n", part.count(), part.name()));
    }
  }
}
