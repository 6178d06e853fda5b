package foothold.app.model;

import foothold.content.files.SceneReader;
import foothold.content.files.TextFile;
import foothold.content.tiled.Import;
import foothold.content.tiled.Role;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Scene;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Tiled map that was last opened, and the user's own word on its layers. */
public final class Importing {
  private final Map<String, Role> chosen = new LinkedHashMap<>();
  private @Nullable Path file;
  private @Nullable Import result;

  /** Only a file that the user names is looked at in this way. A lesson's scene could otherwise read outside its folder. */
  void consider(Path named, Map<String, Role> roles) {
    if (SceneReader.looksLikeTiled(TextFile.read(named))) {
      if (!named.equals(file) || !roles.isEmpty()) {
        chosen.clear();
        chosen.putAll(roles);
      }
      file = named;
    } else if (!roles.isEmpty()) {
      throw new BadInput(
          Place.of(named.toString()),
          "this is not a Tiled map, and has no layers; did you mean to leave out --as?");
    } else if (named.equals(file)) {
      file = null;
    }
  }

  boolean isOf(Path path) {
    return path.equals(file);
  }

  Scene read(Path path) {
    Import read = isOf(path) ? Import.of(path, chosen) : null;
    Scene scene = read == null ? SceneReader.read(path) : read.scene();
    result = read;
    return scene;
  }

  /** It counts once the map is read again. */
  public void choose(String group, Role role) {
    chosen.remove(group);
    chosen.put(group, role);
  }

  /** How the scene on the stage was imported, if it was. */
  public Optional<Import> result() {
    return Optional.ofNullable(result);
  }
}
