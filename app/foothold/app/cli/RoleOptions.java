package foothold.app.cli;

import foothold.content.tiled.Role;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The option that overrules what is guessed of a Tiled map. */
final class RoleOptions {
  @Option(
      names = "--as",
      paramLabel = "NAME=ROLE",
      description =
          "Reads a layer or group of a Tiled map as solid, one-way, moving, breakable, ladder, water, hazard, coin, block, enemy, checkpoint, exit, start or ignored. Repeatable.")
  private List<String> assignments = new ArrayList<>();

  Map<String, Role> chosen() {
    Map<String, Role> chosen = new LinkedHashMap<>();
    for (String assignment : assignments) {
      int equals = assignment.lastIndexOf('=');
      if (equals < 0) {
        throw new BadInput(
            Place.of("--as"),
            "'" + assignment + "' has no role; did you mean something like Ground=solid?");
      }
      chosen.put(
          assignment.substring(0, equals).strip(),
          Names.find(
              List.of(Role.values()),
              Role::word,
              assignment.substring(equals + 1).strip(),
              "role",
              Place.of("--as")));
    }
    return chosen;
  }
}
