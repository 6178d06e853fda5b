package foothold.engine.problem;

/** Where something was written. Lines and columns count from 1; line 0 means the file as a whole. */
public record Place(String file, int line, int column) {
  /** A file as a whole, or something that has no lines, such as a command-line option. */
  public static Place of(String file) {
    return new Place(file, 0, 0);
  }

  public Place right(int columns) {
    return new Place(file, line, column + columns);
  }

  /** Where line {@code index} of a text begins, if the text itself begins here. */
  public Place lineOfText(int index) {
    return index == 0 || line == 0 ? this : new Place(file, line + index, 1);
  }

  /** Where character {@code offset} of a text is, if the text itself begins here. */
  public Place inText(String text, int offset) {
    String before = text.substring(0, Math.min(offset, text.length()));
    int breaks = (int) before.chars().filter(letter -> letter == '\n').count();
    return lineOfText(breaks).right(before.length() - before.lastIndexOf('\n') - 1);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }
}
