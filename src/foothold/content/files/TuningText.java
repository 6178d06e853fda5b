package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.problem.Decimals;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A character's numbers, written out to be pasted somewhere else. */
public final class TuningText {
  private static final List<String> ALWAYS = List.of("body.", "run.", "jump.", "fall.");

  private TuningText() {}

  /** With one pixel to a tile, this is a scene's {@code [tuning]} table. */
  public static String toml(Tuning tuning, double pixelsPerTile) {
    return "# " + units(pixelsPerTile) + "\n[tuning]\n"
        + settings(tuning, pixelsPerTile)
            .map(setting -> StageWriter.line("", setting))
            .collect(Collectors.joining());
  }

  public static String java(Tuning tuning, double pixelsPerTile) {
    return "// " + units(pixelsPerTile) + "\n"
        + settings(tuning, pixelsPerTile)
            .map(setting -> constant(setting, pixelsPerTile))
            .collect(Collectors.joining());
  }

  private static String units(double pixelsPerTile) {
    return "Lengths are in "
        + (pixelsPerTile == 1
            ? "tiles"
            : "pixels, at " + Decimals.text(pixelsPerTile) + " to a tile")
        + ". A tick is 1/60 s.";
  }

  /** The body, running, jumping and falling, and anything else that is not at its default. */
  private static Stream<Setting<?>> settings(Tuning tuning, double pixelsPerTile) {
    return Catalog.tunables(Catalog.FEATURES).stream()
        .filter(tunable -> tunable.link() == null
            && (ALWAYS.stream().anyMatch(tunable.key()::startsWith)
                || tuning.differs(Tuning.STANDARD, tunable)))
        .map(tunable ->
            tunable instanceof Quantity quantity && quantity.unit().symbol().startsWith("tiles")
                ? quantity.set(tuning.get(quantity) * pixelsPerTile)
                : tuning.setting(tunable));
  }

  private static String constant(Setting<?> setting, double pixelsPerTile) {
    String name = setting.tunable().key().toUpperCase(Locale.ROOT).replace('.', '_');
    if (setting.tunable() instanceof Quantity quantity) {
      String unit = pixelsPerTile == 1
          ? quantity.unit().symbol()
          : quantity.unit().symbol().replace("tiles", "px");
      return "static final " + (quantity.isWhole() ? "int " : "double ") + name + " = "
          + setting.exactly() + ";" + (unit.length() > 1 ? " // " + unit : "") + "\n";
    }
    return setting.value() instanceof Boolean
        ? "static final boolean " + name + " = " + setting.exactly() + ";\n"
        : "static final String " + name + " = \"" + setting.exactly() + "\";\n";
  }
}
