package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.controller.KinematicController;
import foothold.engine.expression.Schema;
import foothold.engine.input.InputScript;
import foothold.engine.input.InputTape;
import foothold.engine.input.TickRange;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.scene.Subject;
import foothold.engine.scene.Take;
import foothold.engine.tuning.Range;
import foothold.engine.tuning.Tunable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads a scene file, and checks all of it before anything runs. */
public final class SceneReader {
  private static final int FORMAT = 1;

  /** A scene that gives no length runs on for a second after its last input. */
  private static final int RUN_ON = 60;

  private static final List<String> KEYS = Stream.concat(
          Stream.of(
              "format",
              "title",
              "preset",
              "controller",
              "diagram",
              "tuning",
              "lane",
              "edit",
              "expect",
              "show",
              "callout",
              "magnifier",
              "challenge"),
          SubjectReader.LEVEL_KEYS.stream())
      .toList();

  private SceneReader() {}

  public static Scene read(Path path) {
    return parse(path.toString(), TextFile.read(path));
  }

  /** {@code file} is the name to use in messages. */
  public static Scene parse(String file, String text) {
    if (looksLikeTiled(text)) {
      throw new BadInput(
          Place.of(file),
          "this is XML or JSON, and a scene is TOML; did you mean to turn a Tiled map into one, with 'foothold import'?");
    }
    return parse(TomlFile.parse(file, text), text);
  }

  /** For a text whose map is known already. A large one takes TOML far longer than all the rest. */
  public static Scene parse(String file, TomlText text, List<String> mapRows) {
    Table table = TomlFile.parse(file, text.without(each -> each.isUnder("map")).toString());
    table.put("map", table.place(), new Value("map", String.join("\n", mapRows), table.place()));
    return parse(table, text.toString());
  }

  /** The glyphs of a level's map, without its indentation. */
  public static List<String> mapRows(Scene scene) {
    return MapText.rows(TomlFile.parse(scene.place().file(), scene.text()).text("map"));
  }

  public static void refuseToOverwriteTiled(Path path) {
    if (Files.isRegularFile(path) && looksLikeTiled(TextFile.read(path))) {
      throw new BadInput(
          Place.of(path.toString()),
          "this is a Tiled file, and would be lost; did you mean a name that ends in .toml?");
    }
  }

  /** Neither of Tiled's formats starts as TOML can. */
  public static boolean looksLikeTiled(String text) {
    return text.stripLeading().startsWith("<") || text.stripLeading().startsWith("{");
  }

  private static Scene parse(Table table, String text) {
    // A later format may have keys that this one lacks, so its number is looked at first.
    table.refuseFormatAbove(FORMAT);
    table.allow(KEYS);
    Subject subject = SubjectReader.read(table);
    Schema schema = subject.schema();
    List<Tunable<?>> tunables = Catalog.tunables(Catalog.features(subject));
    List<Lane> lanes = lanes(table, tunables);
    InputTape inputs = table
        .find("inputs")
        .map(value -> InputScript.parse(value.text(), value.place()))
        .orElse(InputTape.EMPTY);
    int ticks = table
        .find("ticks")
        .map(value -> value.whole(new Range(0, TickRange.MOST_TICKS)))
        .orElse(
            subject instanceof Level
                ? Math.min(TickRange.MOST_TICKS, inputs.lastTick() + RUN_ON)
                : 0);
    ClaimReader claims = new ClaimReader(schema, lanes, tunables, inputs, ticks);
    return new Scene(
        table.find("map").map(Value::place).orElse(table.place()),
        text,
        table.text("title"),
        subject,
        lanes,
        new Take(inputs, edits(table, lanes, tunables)),
        ticks,
        table.list("expect").stream()
            .flatMap(value -> claims.expectations(value.table()).stream())
            .toList(),
        ShowReader.read(table, subject, schema, lanes),
        table.list("challenge").stream()
            .map(value -> claims.challenge(value.table()))
            .toList());
  }

  private static List<Edit> edits(Table scene, List<Lane> lanes, List<Tunable<?>> tunables) {
    List<Edit> edits = new ArrayList<>();
    for (Value value : scene.list("edit")) {
      Table table = value.table().allow(List.of("tick", "lane", "tuning"));
      int tick = table.require("tick", "60").whole(new Range(0, TickRange.MOST_TICKS));
      String lane = table
          .find("lane")
          .map(name -> name.among(lanes, Lane::name, "lane").name())
          .orElse(null);
      table
          .table("tuning")
          .settings(tunables)
          .forEach(setting -> edits.add(new Edit(tick, lane, setting)));
    }
    return edits.stream().sorted(Comparator.comparingInt(Edit::tick)).toList();
  }

  private static List<Lane> lanes(Table scene, List<Tunable<?>> tunables) {
    Lane usual = changed(Lane.of("", KinematicController.KIND, Presets.STANDARD), scene, tunables);
    List<Lane> lanes = new ArrayList<>();
    for (Value value : scene.list("lane")) {
      Table table = value.table().allow(List.of("name", "role", "controller", "preset", "tuning"));
      if (lanes.size() == Lane.MOST) {
        throw new BadInput(
            table.place(),
            "this lane is past the limit of " + Lane.MOST
                + "; did you mean to put it in a scene of its own?");
      }
      String name =
          table.text("name").isBlank() ? "lane " + (lanes.size() + 1) : table.text("name");
      if (lanes.stream().anyMatch(lane -> Spelling.fold(lane.name()).equals(Spelling.fold(name)))) {
        throw new BadInput(
            table.place(),
            "there is already a lane called '" + name + "'; did you mean another name?");
      }
      Lane.Role role = table
          .find("role")
          .map(word -> word.among(List.of(Lane.Role.BUG, Lane.Role.FIX), Lane.Role::word, "role"))
          .orElse(Lane.Role.NONE);
      lanes.add(changed(usual, table, tunables).named(name).with(role));
    }
    return lanes.isEmpty() ? List.of(usual.named(Lane.UNNAMED)) : List.copyOf(lanes);
  }

  /** The scene and each lane choose a controller, a preset and a tuning in the same words. */
  private static Lane changed(Lane lane, Table table, List<Tunable<?>> tunables) {
    return lane.with(table
            .find("controller")
            .map(value -> Catalog.controller(value.text(), value.place()))
            .orElse(lane.controller()))
        .with(table
            .find("preset")
            .map(value -> Presets.named(value.text(), value.place()))
            .orElse(lane.preset()))
        .with(table.table("tuning").settings(tunables));
  }
}
