package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Parses TOML into {@link Table}s, and works out where each value's text begins. */
final class TomlFile {
  /** A key, its equals sign, and the quotes that open its value, if any do. */
  private static final Pattern UP_TO_VALUE =
      Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|[^=\"'])*+=\\s*+('''|\"\"\"|'|\")?");

  /** An odd number of backslashes at the end of a line. */
  private static final Pattern JOINS_LINES = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\\\s*$");

  private static final Pattern OTHER_LINE = Pattern.compile("at line ([1-9]\\d{0,8}),");

  private final String file;
  private final PackedToml packed;
  private final List<String> lines;

  private TomlFile(String file, String text) {
    this.file = file;
    this.packed = PackedToml.of(file, text);
    this.lines = text.lines().toList();
  }

  static Table parse(String file, String text) {
    TomlFile source = new TomlFile(file, text);
    Place start = new Place(file, 1, 1);
    try {
      TomlParseResult parsed = Toml.parse(
          source.packed.text(), TomlParseOptions.sourceless().withMaxNestingDepth(Table.DEEPEST));
      if (parsed.hasErrors()) {
        throw source.explained(parsed.errors().get(0), start);
      }
      return source.table(parsed, start);
    } catch (StackOverflowError tooDeep) {
      throw new BadInput(
          start, "brackets or dotted keys are nested too deeply; did you mean to close some?");
    }
  }

  private BadInput explained(TomlParseError error, Place start) {
    Place place = place(error.position(), start);
    String complaint = OTHER_LINE
        .matcher(String.valueOf(error.getMessage()))
        .replaceAll(line -> "at line " + packed.lineInFile(Integer.parseInt(line.group(1))) + ",");
    return new BadInput(place, TomlAdvice.explain(complaint, line(place)));
  }

  private Table table(TomlTable parsed, Place place) {
    Table table = new Table(place);
    for (String key : parsed.keySet()) {
      Place keyPlace = place(parsed.inputPositionOf(List.of(key)), place);
      Object raw = Objects.requireNonNull(parsed.get(List.of(key)));
      if (Spelling.fold(key).equals("map") && raw instanceof String) {
        refuseJoinedRows(keyPlace);
      }
      table.put(
          key,
          keyPlace,
          value(key, raw, raw instanceof TomlTable ? keyPlace : valueAfter(keyPlace)));
    }
    return table;
  }

  /** Between three double quotes, TOML takes a backslash at the end of a line to mean that it goes on. */
  private void refuseJoinedRows(Place key) {
    Matcher opening = UP_TO_VALUE.matcher(line(key));
    boolean open = opening.lookingAt() && "\"\"\"".equals(opening.group(1));
    for (int index = key.line() - 1; open && index < lines.size(); index++) {
      String row = lines.get(index);
      open = row.indexOf("\"\"\"", index < key.line() ? opening.end() : 0) < 0;
      if (open && JOINS_LINES.matcher(row).find()) {
        throw new BadInput(
            new Place(file, index + 1, row.stripTrailing().length()),
            "between \"\"\", a \\ at the end of a row joins it to the next; did you mean to put the map between ''', where \\ is a slope?");
      }
    }
  }

  private Value value(String name, Object raw, Place place) {
    if (raw instanceof TomlTable table) {
      return new Value(name, table(table, place), place);
    }
    if (raw instanceof TomlArray array) {
      List<Value> items = new ArrayList<>();
      for (int index = 0; index < array.size(); index++) {
        Object item = array.get(index);
        items.add(value(
            name,
            item,
            place(array.inputPositionOf(index), place).right(item instanceof String ? 1 : 0)));
      }
      return new Value(name, items, place);
    }
    return new Value(name, raw, place);
  }

  private Place valueAfter(Place key) {
    String line = line(key);
    Matcher match =
        UP_TO_VALUE.matcher(line).region(Math.min(key.column() - 1, line.length()), line.length());
    if (!match.lookingAt()) {
      return key;
    }
    // TOML drops a line break that comes straight after three quotes.
    boolean startsBelow = match.end() == line.length() && match.group(1) != null;
    return startsBelow ? key.lineOfText(1) : new Place(file, key.line(), match.end() + 1);
  }

  private String line(Place place) {
    return place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
  }

  private Place place(@Nullable TomlPosition position, Place otherwise) {
    return position == null
        ? otherwise
        : new Place(file, packed.lineInFile(position.line()), position.column());
  }
}
