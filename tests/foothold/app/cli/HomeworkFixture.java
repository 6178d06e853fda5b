package foothold.app.cli;

import foothold.content.files.AtomicFile;
import foothold.content.files.Change;
import foothold.content.homework.Attempt;
import foothold.content.homework.HandIn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The starter lesson, and a folder for its hand-ins. */
abstract class HomeworkFixture {
  static final String TUNE = "Change the jump so that the demo takes the coin.";
  static final String PLAY = "Take the coin yourself, with the jump as it is.";
  static final String KEYS = "1-85 right\n28-50 jump\n48 dash\n";

  @TempDir
  Path folder;

  Path lesson;
  Path pile;

  @BeforeEach
  void makeLesson() throws IOException {
    lesson = folder.resolve("week 1");
    pile = Files.createDirectory(folder.resolve("pile"));
    Run.of("new", lesson).fine();
  }

  static Attempt tuned(String key, String value) {
    return new Attempt("gap.toml", TUNE, true, 120, "", List.of(new Change(0, "", key, value)));
  }

  static Attempt played(String keys, Change... changes) {
    return new Attempt("gap.toml", PLAY, true, 120, keys, List.of(changes));
  }

  /** A hand-in that is worth 0 to 3 points. */
  static String worth(int points, String name) {
    List<Attempt> attempts =
        new ArrayList<>(List.of(tuned("jump.speed", points % 2 == 1 ? "21" : "15")));
    if (points >= 2) {
      attempts.add(played(KEYS));
    }
    return HandIn.write(name, "", attempts, List.of());
  }

  void handIn(String file, String name, Attempt... attempts) {
    put(file, HandIn.write(name, "", List.of(attempts), List.of()));
  }

  void put(String file, String text) {
    AtomicFile.writeMakingFolder(pile.resolve(file), text);
  }

  /** Names and contents, by turns. The contents are text or bytes. */
  static byte[] zip(Object... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (int index = 0; index < entries.length; index += 2) {
        ZipArchiveEntry entry = new ZipArchiveEntry((String) entries[index]);
        entry.setTime(1_700_000_000_000L);
        zip.putArchiveEntry(entry);
        zip.write(
            entries[index + 1] instanceof byte[] raw
                ? raw
                : entries[index + 1].toString().getBytes(StandardCharsets.UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  Path download(Object... entries) throws IOException {
    return Files.write(folder.resolve("download.zip"), zip(entries));
  }

  /** Some columns of each row of the marks, joined by bars. */
  List<String> columns(Path handIns, String... names) throws IOException {
    try (CSVParser csv = CSVParser.parse(
        Run.of("grade", lesson, handIns).fine(),
        CSVFormat.RFC4180.builder().setHeader().get())) {
      return csv.stream()
          .map(row -> Stream.of(names).map(row::get).collect(Collectors.joining("|")))
          .toList();
    }
  }
}
