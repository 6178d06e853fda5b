package foothold.app.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Java can archive classes only from jars, and only if the jars come first on the class path. */
record ClassPath(List<String> jars, List<String> folders) {
  static ClassPath of(String path) {
    List<String> jars = new ArrayList<>();
    List<String> folders = new ArrayList<>();
    for (String entry : path.split(File.pathSeparator, -1)) {
      File file = new File(entry).getAbsoluteFile();
      (file.isFile() ? jars : folders).add(file.getPath());
    }
    return new ClassPath(jars, folders);
  }

  String jarsOnly() {
    return String.join(File.pathSeparator, jars);
  }

  String whole() {
    List<String> entries = new ArrayList<>(jars);
    entries.addAll(folders);
    return String.join(File.pathSeparator, entries);
  }

  /** A number that changes when a jar is moved or built again. */
  int fingerprint() {
    int hash = 0;
    for (String jar : jars) {
      hash = Objects.hash(hash, jar, new File(jar).length(), new File(jar).lastModified());
    }
    return hash;
  }
}
