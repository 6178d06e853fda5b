package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.tuning.Preset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The built-in characters, read from the files beside this one. */
public final class Presets {
  public static final List<Preset> ALL = Stream.of(
          "default", "celeste", "mario", "sonic", "plain", "floaty")
      .map(Presets::load)
      .toList();
  public static final Preset STANDARD = ALL.get(0);

  private Presets() {}

  public static Preset named(String name, Place place) {
    return Names.find(ALL, Preset::name, name, "preset", place);
  }

  private static Preset load(String name) {
    String file = "presets/" + name + ".toml";
    try (InputStream stream =
        Objects.requireNonNull(Presets.class.getResourceAsStream(file), file)) {
      Table table = TomlFile.parse(file, new String(stream.readAllBytes(), StandardCharsets.UTF_8));
      return new Preset(
          name,
          table.text("about"),
          table.table("tuning").settings(Catalog.tunables(Catalog.FEATURES)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
