package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.content.homework.HandIn;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** Every submission gets a row, in a download as each course platform lays it out. */
class PlatformDownloadTest extends HomeworkFixture {
  private static final String[] WHO = {"name", "total", "student_id", "late", "counts"};

  @Test
  void moodleWithAndWithoutFolders() throws IOException {
    Path zip = download(
        ". Cher_13_assignsubmission_file/work.json", worth(1, "Cher"),
        "Ann Lee_11_assignsubmission_file_/work.json", worth(3, "Ann Lee"),
        "Bo Ng_12_assignsubmission_file_work_1_2_a.json", worth(0, "Bo"),
        "Di Oz_14_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry</p>",
        "Ed Wu_15_assignsubmission_file/essay.pdf", "%PDF-1.4\0\0");
    assertEquals(
        List.of(
            "Cher|1|13||true", "Ann Lee|3|11||true", "Bo|0|12||true", "||14||false", "||15||false"),
        columns(zip, WHO));
    columns(zip, "problem")
        .subList(3, 5)
        .forEach(problem -> assertTrue(problem.contains("not a hand-in"), problem));
  }

  @Test
  void canvasCountsTheLatestReadableAttachment() throws IOException {
    Path zip = download(
        "leeann_11_999_work.json", worth(3, "Ann"),
        "leeann_LATE_11_1000_work-1.json", worth(2, "Ann Lee"),
        "leeann_LATE_11_1001_work-2.json", worth(3, "Ann").substring(0, 60),
        "ngbo_12_text.html", "<p>Sorry</p>");
    assertEquals(
        List.of(
            "Ann|3|11|false|false",
            "Ann Lee|2|11|true|true",
            "||11|true|false",
            "||12|false|false"),
        columns(zip, WHO));
    assertEquals(List.of("", "", "", ""), columns(zip, "identical"), "nobody copies themselves");
    assertTrue(Run.of("grade", lesson, zip).err().contains("is damaged"));
  }

  @Test
  void blackboardsReceiptsGetNoRowUnlessTheyAreAllThatCame() throws IOException {
    Path zip = download(
        "Week_1_a_lee_attempt_2026-03-01-09-00-00.txt",
        "Name: Ann Lee (a_lee)\nAssignment: Week_1\n",
        "Week_1_a_lee_attempt_2026-03-01-09-00-00_z.json",
        worth(1, "Ann"),
        "Week_1_a_lee_attempt_2026-03-02-08-00-00.txt",
        "Name: Ann Lee (a_lee)\n",
        "Week_1_a_lee_attempt_2026-03-02-08-00-00_a.json",
        worth(3, "Ann"),
        "Week_1_b_ng_attempt_2026-03-01-10-00-00_work.json",
        worth(0, "Bo"),
        "Week_1_cher_attempt_2026-03-01-10-00-00.txt",
        "Name: Cher (cher)\n");
    assertEquals(
        List.of("Ann|1|a_lee||false", "Ann|3|a_lee||true", "Bo|0|b_ng||true", "||cher||false"),
        columns(zip, WHO));
  }

  @Test
  void twoEntriesOfOneNameAndNamesWithADotFolderAreAllRead() throws IOException {
    Path zip = download(
        "./a.json",
        worth(1, "Ann"),
        "b.json",
        worth(0, "Bo"),
        "b.json",
        worth(3, "Cher"),
        "__MACOSX/._a.json",
        "x",
        ".DS_Store",
        "x");
    assertEquals(
        List.of("a.json|Ann|true", "b.json|Bo|true", "b.json|Cher|true"),
        columns(zip, "file", "name", "counts"));
  }

  @Test
  void namesInAZipMayBeInTheOldWindowsCodePage() throws IOException {
    Path zip = folder.resolve("old.zip");
    try (ZipOutputStream out =
        new ZipOutputStream(Files.newOutputStream(zip), Charset.forName("IBM437"))) {
      out.putNextEntry(new ZipEntry("Zoë\\work.json"));
      out.write(worth(1, "Zoë").getBytes(StandardCharsets.UTF_8));
    }
    assertEquals(List.of("Zoë/work.json"), columns(zip, "file"));
  }

  @Test
  void aStudentsOwnZipIsOpenedWithinTheLimits() throws IOException {
    byte[] sound = zip("week/work.json", worth(3, "Ann"));
    Path zip = download(
        "a_1_10_work.zip", sound,
        "b_2_10_work.zip", Arrays.copyOf(sound, 50),
        "c_3_10_work.zip", zip("2.zip", zip("3.zip", zip("4.zip", sound))),
        "d_4_10_work.zip", zip("big.json", "{" + " ".repeat(17 << 20)),
        "e_5_10_work.zip", zip());
    assertEquals(List.of("3|1", "|2", "|3", "|4", "|5"), columns(zip, "total", "student_id"));
    String problems = String.join("\n", columns(zip, "problem"));
    assertTrue(
        problems.matches(
            "\n.*cannot be opened.*\n.*limit of 3 zips.*\n.*limit of 16 MB.*\n.*not a hand-in.*"),
        problems);
  }

  @Test
  void withoutAPlatformTheLatestOfANameCounts() throws IOException {
    put("a.json", HandIn.write("Ann", "2026-03-02T09:00:00Z", List.of(played(KEYS)), List.of()));
    put("b.json", HandIn.write("ann ", "2026-03-01T09:00:00Z", List.of(played(KEYS)), List.of()));
    assertEquals(List.of("true||", "false||"), columns(pile, "counts", "identical", "problem"));
  }

  @Test
  void oneStudentsFileInAnothersFolderIsFlaggedButNamesakesAreNot() throws IOException {
    put("Ann Lee_11_assignsubmission_file/work.json", worth(1, "Ann Lee"));
    put("Bo Ng_12_assignsubmission_file/work.json", worth(1, "Ann Lee"));
    put("Wei Li_13_assignsubmission_file/work.json", worth(1, "Wei Li"));
    put("Wei Li_14_assignsubmission_file/work.json", worth(1, "Wei Li"));
    put("di/work.json", worth(1, "Di"));
    put("ed/work.json", worth(1, "Di"));
    assertEquals(
        List.of(true, true, false, false, true, true),
        columns(pile, "problem").stream()
            .map(problem -> problem.contains("another student"))
            .toList());
  }

  @Test
  void aHandInForAnotherAssignmentIsFlagged() throws IOException {
    put("a.json", worth(3, "Ann").replace("gap.toml", "ledge.toml"));
    assertTrue(columns(pile, "total", "problem").get(0).matches("0\\|.*not in this assignment."));
  }

  @Test
  void pointsLostToARenamedChallengeOrAWorseResubmissionAreNoted() {
    put("a_1_10_work.json", worth(3, "A").replace("coin yourself", "coin\u00a0 yourself"));
    put("a_1_11_work.json", worth(3, "A").replace("coin yourself", "coin by yourself"));
    String notes = Run.of("grade", lesson, pile).err();
    assertTrue(
        notes.contains("A has 3 here, but the later a_1_11_work.json counts, with 1"), notes);
    assertTrue(notes.contains("no challenge 'Take the coin by yourself"), notes);
  }
}
