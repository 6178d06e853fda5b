package foothold.engine.trace;

/**
 * A part of Foothold's own source.
 *
 * @param file the path below {@code src/}
 * @param region the name after a {@code region} comment, or empty for the whole file
 */
public record SourceRef(String file, String region) {
  public static SourceRef in(Class<?> type, String region) {
    return new SourceRef(type.getName().replace('.', '/') + ".java", region);
  }

  public String fileName() {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return region.isEmpty() ? fileName() : fileName() + "#" + region;
  }
}
