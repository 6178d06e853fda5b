package foothold.app.model;

import foothold.content.files.SceneReader;
import foothold.engine.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A floor and a player, for when there is nothing else to show. */
final class BlankScene {
  private BlankScene() {}

  static Scene read() {
    try (InputStream stream =
        Objects.requireNonNull(BlankScene.class.getResourceAsStream("blank.toml"))) {
      return SceneReader.parse(
          "blank.toml", new String(stream.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
