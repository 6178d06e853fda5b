package foothold.app.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.files.Change;
import foothold.homework.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
  @TempDir
  Path folder;

  private static Attempt attempt(String title, boolean met, int ticks) {
    return new Attempt("a.toml", title, met, ticks, "", List.of());
  }

  private Memory touched(Path at) {
    Memory memory = new Memory(at);
    memory.prefer(now -> now.withName("Zoë"));
    memory.save();
    return memory;
  }

  @Test
  void theFirstFormatStillOpensWhole() throws IOException {
    Files.copy(Path.of("tests/kept/settings-1.json"), folder.resolve("settings.json"));
    Memory memory = new Memory(folder);
    assertEquals(List.of(), memory.takeWarnings());
    assertEquals(new Bookmark("", "02-jumping", 2), memory.bookmark());
    assertEquals(new Preferences(true, true, "Zoë"), memory.preferences());
    assertEquals(
        List.of(new Change(0, "", "jump.speed", "12")),
        memory.tuning("02-jumping/play.toml").changes());
    assertEquals(Map.of("moon", Map.of("fall.gravity", "9")), memory.presets());
    assertEquals(Map.of("jump", List.of("B", "Z")), memory.keys());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "null", "{\"format\": 1}", "\0\0\0\0"})
  void aDamagedFileIsPutAsideWithAWarning(String text) throws IOException {
    Files.writeString(folder.resolve("settings.json"), text);
    assertTrue(touched(folder).takeWarnings().get(0).contains("settings-damaged-1.json"));
    assertEquals(text, Files.readString(folder.resolve("settings-damaged-1.json")));
    assertEquals("Zoë", new Memory(folder).preferences().name());
  }

  @Test
  void aNewerFileIsLeftAloneWithOneWarning() throws IOException {
    Files.writeString(folder.resolve("settings.json"), "{\"format\": 2}");
    Memory memory = touched(folder);
    assertTrue(memory.takeWarnings().get(0).contains("format 2 is newer"));
    memory.save();
    assertEquals(List.of(), memory.takeWarnings());
    assertEquals("{\"format\": 2}", Files.readString(folder.resolve("settings.json")));
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOneWarning() throws IOException {
    // Permissions would not stop a test that runs as root. A file in the folder's way does.
    Memory memory = touched(Files.createFile(folder.resolve("file")).resolve("settings"));
    assertEquals(1, memory.takeWarnings().size());
    memory.save();
    assertEquals(List.of(), memory.takeWarnings());
  }

  @Test
  void twoWindowsKeepEachOthersBestTakes() {
    Memory one = new Memory(folder);
    Memory other = new Memory(folder);
    List.of(
            attempt("x", true, 90),
            attempt("x", true, 80),
            attempt("x", true, 99),
            attempt("x", false, 5))
        .forEach(one::offer);
    one.save();
    other.offer(attempt("y", false, 1));
    other.save();
    assertEquals(
        List.of(attempt("y", false, 1), attempt("x", true, 80)),
        new SettingsFile(folder, warning -> {}).read().attempts());
  }

  @Test
  void eachSystemHasItsUsualFolder() {
    assertEquals(Path.of("/h/.config/foothold"), SettingsFolder.on("Linux", "/h", Map.of()));
    assertEquals(
        Path.of("/x/foothold"), SettingsFolder.on("Linux", "/h", Map.of("XDG_CONFIG_HOME", "/x")));
    assertEquals(
        Path.of("/h/Library/Application Support/Foothold"),
        SettingsFolder.on("Mac OS X", "/h", Map.of()));
    assertEquals(
        Path.of("/a/Foothold"), SettingsFolder.on("Windows 11", "/h", Map.of("APPDATA", "/a")));
    assertEquals(
        Path.of("/usb"), SettingsFolder.on("Linux", "/h", Map.of("FOOTHOLD_HOME", "/usb")));
  }
}
