package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import foothold.Played;
import foothold.api.Box;
import foothold.app.look.Fonts;
import foothold.content.editing.Draft;
import foothold.content.editing.Stamp;
import foothold.engine.catalog.Catalog;
import foothold.engine.world.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import org.junit.jupiter.api.Test;

/** A tile or an entity that is added to the catalog fails here until it has a picture. */
class ArtTest extends WindowFixture {
  private static final String ROOM =
      "map = '''\n.......\n.......\n.......\nP......\n#######\n'''\n";

  /** These mark out a part of the level, and are seen only through an overlay or in the editor. */
  private static final Set<String> UNSEEN = Set.of("pan", "room");

  /** The wide signs that the CSV writer looks out for. */
  private static final String NEVER_SHOWN = "＋－＝＠";

  private int pixelsOf(String scene) throws IOException {
    Path file = Files.writeString(Files.createTempFile(folder, "art", ".toml"), scene);
    act(() -> {
      model.open(file);
      model.session().seek(5);
    });
    AtomicInteger hash = new AtomicInteger();
    interact(() -> {
      Image image = lookup("#stage").query().snapshot(null, null);
      int width = (int) image.getWidth();
      int[] pixels = new int[width * (int) image.getHeight()];
      image
          .getPixelReader()
          .getPixels(
              0,
              0,
              width,
              (int) image.getHeight(),
              PixelFormat.getIntArgbInstance(),
              pixels,
              0,
              width);
      hash.set(Arrays.hashCode(pixels));
    });
    return hash.get();
  }

  @Test
  void everyTileLooksLikeNoOther() throws IOException {
    assertEquals(pixelsOf(ROOM), pixelsOf(ROOM));
    Map<Integer, String> seen = new HashMap<>();
    for (Tile tile : Catalog.TILES) {
      assertNull(
          seen.put(pixelsOf(ROOM.replace("P....", "P..." + tile.glyph())), tile.name()),
          tile.name());
    }
  }

  @Test
  void everyEntityIsDrawn() throws IOException {
    int empty = pixelsOf(ROOM);
    Set<String> unseen = new TreeSet<>();
    for (Stamp stamp : Stamp.ALL) {
      Draft draft = Draft.of(Played.scene(ROOM)).placing(stamp, new Box(3, 2, 5, 4));
      if (pixelsOf(draft.scene().text()) == empty) {
        unseen.add(stamp.name());
      }
    }
    assertEquals(UNSEEN, unseen);
  }

  @Test
  void theBundledFontHasEveryLetterOfTheBook() throws Exception {
    java.awt.Font inter;
    try (InputStream file =
        Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf")) {
      inter = java.awt.Font.createFont(java.awt.Font.TRUETYPE_FONT, file);
    }
    Set<String> missing = new TreeSet<>();
    for (String root : List.of("chapters", "src", "app")) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        for (Path file :
            files.filter(path -> path.toString().matches(".*\\.(md|toml|java)")).toList()) {
          Files.readString(file)
              .codePoints()
              .filter(letter ->
                  letter > 127 && NEVER_SHOWN.indexOf(letter) < 0 && !inter.canDisplay(letter))
              .forEach(letter -> missing.add(Character.toString(letter) + " in " + file));
        }
      }
    }
    assertEquals(Set.of(), missing);
  }
}
