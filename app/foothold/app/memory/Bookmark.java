package foothold.app.memory;

/**
 * Where the reader left off.
 *
 * @param path a folder of lessons or a lone scene, or empty for the built-in book
 * @param chapter the name of the chapter's folder, or empty for a lone scene
 */
public record Bookmark(String path, String chapter, int step) {
  public static final Bookmark NONE = new Bookmark("", "", 0);
}
