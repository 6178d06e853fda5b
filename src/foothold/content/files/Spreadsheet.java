package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Somebody else's CSV file, in which cells can be changed while every other byte stays as it was. */
public final class Spreadsheet {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** A row's cells, and the line of the file that it starts on. */
  public record Row(int index, Place place, List<String> cells) {
    /** Without spaces around it. A row may stop short of its last cells. */
    public String cell(int column) {
      return column >= 0 && column < cells.size()
          ? StringUtils.normalizeSpace(cells.get(column)).strip()
          : "";
    }
  }

  private final Charset charset;
  private final String mark;
  private final char delimiter;
  private final List<Row> rows = new ArrayList<>();

  /** Each row as it was written, with its line ending. */
  private final List<String> written = new ArrayList<>();

  private @Nullable BadInput damage;

  private Spreadsheet(String file, String whole, Charset charset, char delimiter) {
    this.charset = charset;
    this.delimiter = delimiter;
    mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    String text = whole.substring(mark.length());
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
    List<Integer> starts = new ArrayList<>();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        rows.add(new Row(rows.size(), new Place(file, line, 1), record.toList()));
        starts.add((int) record.getCharacterPosition());
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException failure) {
      damage = new BadInput(
          new Place(file, line, 1),
          "the quotation marks in this row do not pair up; did you mean to export the file again?");
    }
    starts.add(text.length());
    rows.forEach(
        row -> written.add(text.substring(starts.get(row.index()), starts.get(row.index() + 1))));
  }

  /** Tries commas, semicolons and tabs, and takes the first that gives a row that {@code isHeading}. */
  public static Optional<Spreadsheet> read(Path path, Predicate<Row> isHeading) {
    byte[] bytes = TextFile.bytes(path);
    if (ZipArchiveInputStream.matches(bytes, bytes.length)) {
      throw new BadInput(
          Place.of(path.toString()),
          "this is a workbook or a zip; did you mean to save it as CSV?");
    }
    if (TextFile.text(path.toString(), bytes).isBlank()) {
      throw new BadInput(
          Place.of(path.toString()), "this file is empty; did you mean to export it again?");
    }
    Charset charset = TextFile.charsetOf(bytes);
    String text = new String(bytes, charset);
    if (!Arrays.equals(text.getBytes(charset), bytes)) {
      throw new BadInput(
          Place.of(path.toString()),
          "this is not in UTF-8, UTF-16 or Windows-1252, so its names would be spoilt; did you mean to save it as CSV UTF-8?");
    }
    for (char delimiter : new char[] {',', ';', '\t'}) {
      Spreadsheet sheet = new Spreadsheet(path.toString(), text, charset, delimiter);
      if (sheet.rows.stream().anyMatch(isHeading)) {
        if (sheet.damage != null) {
          throw sheet.damage;
        }
        return Optional.of(sheet);
      }
    }
    return Optional.empty();
  }

  public List<Row> rows() {
    return Collections.unmodifiableList(rows);
  }

  public char delimiter() {
    return delimiter;
  }

  /** Puts a number in a cell, in quotation marks if the old value had them. */
  public void set(Row row, int column, String number) {
    String line = written.get(row.index());
    String body = StringUtils.stripEnd(line, "\r\n");
    String separator = String.valueOf(delimiter);
    // Cut at every delimiter, a cell is one piece, and one more for each delimiter inside its
    // quotes.
    List<String> pieces = new ArrayList<>(List.of(body.split(separator, -1)));
    int first = column + delimitersIn(row, 0, column);
    int end = first + 1 + delimitersIn(row, column, column + 1);
    pieces.addAll(Collections.nCopies(Math.max(0, end - pieces.size()), ""));
    boolean quoted = pieces.get(first).startsWith("\"") || number.contains(separator);
    pieces.subList(first, end).clear();
    pieces.add(first, quoted ? "\"" + number + "\"" : number);
    written.set(row.index(), String.join(separator, pieces) + line.substring(body.length()));
  }

  private int delimitersIn(Row row, int from, int to) {
    return row.cells().stream()
        .limit(to)
        .skip(from)
        .mapToInt(cell -> StringUtils.countMatches(cell, delimiter))
        .sum();
  }

  public String text() {
    return mark + String.join("", written);
  }

  /** In the encoding that it came in. */
  public byte[] bytes() {
    return text().getBytes(charset);
  }
}
