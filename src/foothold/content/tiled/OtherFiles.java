package foothold.content.tiled;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.util.List;

/** Names the files that are easily taken for a Tiled map, and says what to open in their place. */
final class OtherFiles {
  private static final List<String> LDTK_PROJECT = List.of("jsonVersion", "defs");
  private static final List<String> LDTK_LEVEL = List.of("layerInstances", "__neighbours");

  private OtherFiles() {}

  /** Asked of each outermost field as it is read, since a whole LDtk project can be past the limit of parts. */
  static void refuseIfLdtk(String field, Place place) {
    if (LDTK_PROJECT.contains(field)) {
      throw ldtk("an LDtk project", place);
    } else if (LDTK_LEVEL.contains(field)) {
      throw ldtk("a level of an LDtk project", place);
    }
  }

  static BadInput notAMap(Element root) {
    if (root.all("__header__").stream()
        .anyMatch(header -> header.text("fileType").contains("LDtk"))) {
      return ldtk("an LDtk project", root.place);
    }
    return new BadInput(
        root.place,
        switch (root.name) {
          case "tileset", "template" ->
            "this is a " + root.name + ", and not a Tiled map; did you mean another file?";
          case "world" ->
            "this is a Tiled world, which only lists maps; did you mean one of those?";
          default -> "this is not a Tiled map; did you mean another file?";
        });
  }

  private static BadInput ldtk(String what, Place place) {
    return new BadInput(
        place,
        "this is " + what + ", and not a Tiled map. With the Tiled export turned on in its project"
            + " settings, LDtk also saves each level as a .tmx file, in a folder called 'tiled';"
            + " did you mean one of those?");
  }
}
