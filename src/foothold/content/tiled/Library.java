package foothold.content.tiled;

import foothold.api.Vector2;
import foothold.engine.problem.Place;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The tilesets and templates of one map. Each file is read once, and one that is missing costs a warning. */
final class Library {
  private final Vector2 cell;
  private final Set<String> warnings;
  private final Tileset plain;
  private final Map<Path, Optional<Element>> files = new LinkedHashMap<>();
  private final Map<Element, Tileset> tilesets = new LinkedHashMap<>();
  private final Map<Element, NavigableMap<Integer, Tileset>> numberings = new LinkedHashMap<>();

  Library(Vector2 cell, Set<String> warnings) {
    this.cell = cell;
    this.warnings = warnings;
    plain = new Tileset(new Element("tileset", Place.of("")), cell, warnings);
  }

  /** {@code owner} is the map or the template whose tilesets the id counts in. */
  Look look(Element owner, int gid) {
    Map.Entry<Integer, Tileset> set =
        numberings.computeIfAbsent(owner, this::numbering).floorEntry(Tileset.id(gid));
    return set == null ? plain.look(gid) : set.getValue().look(gid - set.getKey());
  }

  private NavigableMap<Integer, Tileset> numbering(Element owner) {
    NavigableMap<Integer, Tileset> numbering = new TreeMap<>();
    for (Element listed : owner.all("tileset")) {
      Optional<Element> found =
          listed.has("source") ? named(listed, "source") : Optional.of(listed);
      numbering.put(
          Math.max(1, (int) listed.number("firstgid", 1)),
          found
              .map(element ->
                  tilesets.computeIfAbsent(element, same -> new Tileset(same, cell, warnings)))
              .orElse(plain));
    }
    return numbering;
  }

  /** The file that an attribute names, which is relative to the file that the attribute is in. */
  Optional<Element> named(Element holder, String attribute) {
    String name = holder.text(attribute).replace('\\', '/');
    try {
      // Merely looking for a path that starts with two slashes makes Windows call another computer.
      Optional<Element> found = name.startsWith("//")
          ? Optional.empty()
          : files.computeIfAbsent(
              Path.of(holder.place.file()).resolveSibling(name).normalize(),
              file ->
                  Files.isRegularFile(file) ? Optional.of(Element.read(file)) : Optional.empty());
      if (found.isEmpty()) {
        warnings.add(holder.place + ": '" + name
            + "' is missing, so its sizes, shapes and properties are not known");
      }
      return found;
    } catch (InvalidPathException notAPath) {
      throw holder.mistake("its " + attribute + " cannot be the name of a file");
    }
  }
}
