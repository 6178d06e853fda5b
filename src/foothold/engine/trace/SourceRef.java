package foothold.engine.trace;

import java.lang.reflect.Proxy;

/**
 * A part of Foothold's own source.
 *
 * @param file the path below {@code src/}
 * @param region the name after a {@code region} comment, or empty for the whole file
 */
public record SourceRef(String file, String region) {
  /** A student's class comes wrapped in a proxy, and its interface stands for it. */
  public static SourceRef in(Class<?> type, String region) {
    if (Proxy.isProxyClass(type)) {
      return in(type.getInterfaces()[0], "");
    }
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
