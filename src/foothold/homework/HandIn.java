package foothold.homework;

import foothold.files.JsonFile;
import java.util.List;

/** The one file that a student hands in. */
public record HandIn(int format, String name, List<Attempt> attempts) {
  private static final int FORMAT = 1;

  public static String write(String name, List<Attempt> attempts) {
    return JsonFile.write(new HandIn(FORMAT, name, attempts));
  }

  static HandIn read(String file, String text) {
    return JsonFile.read(file, text, HandIn.class, FORMAT, "a hand-in");
  }
}
