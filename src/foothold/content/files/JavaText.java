package foothold.content.files;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Small changes to the text of a Java file that has one main class. */
public final class JavaText {
  private static final Pattern NOT_CODE =
      Pattern.compile("//[^\\n]*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\\\n])*+\"");
  private static final Pattern MAIN_CLASS =
      Pattern.compile("\\bclass\\s+(\\S+)[^{]*?\\bimplements\\b");

  private JavaText() {}

  /** The class as a student's own file: with a new name, in no package, and without the marks of regions. */
  public static String asOwn(String source, String name) {
    Matcher declared = MAIN_CLASS.matcher(codeOf(source));
    String renamed = declared.find()
        ? source.replaceAll(
            "\\b" + Pattern.quote(declared.group(1)) + "\\b", Matcher.quoteReplacement(name))
        : source;
    return withoutRegions(renamed).replaceFirst("(?m)^package .*;\\s*", "");
  }

  /** Whether the class could not take this name, because it uses another type that has it. */
  public static boolean wouldClash(String source, String name) {
    return Character.isUpperCase(name.charAt(0))
        && Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
            .matcher(codeOf(asOwn(source, "_")))
            .find();
  }

  public static String withoutRegions(String source) {
    return source
        .replace("\r\n", "\n")
        .replaceAll("(?m)^ *// (region \\S+|endregion)\\n", "")
        .replaceAll("\\n\\n+(\\n| *})", "\n$1");
  }

  /** The same, with the named class and its constructor made public. */
  public static String madePublic(String source, String name) {
    String quoted = Pattern.quote(name);
    Pattern declaration = Pattern.compile(
        "(?<![\\w.$])(?<!new\\s{1,9})((?:public|private|protected)\\s+)?(?:(?:final\\s+)?class\\s+"
            + quoted + "(?![\\w$])|" + quoted + "\\s*\\(\\s*\\)\\s*\\{)");
    StringBuilder changed = new StringBuilder(source);
    List<MatchResult> found =
        new ArrayList<>(declaration.matcher(codeOf(source)).results().toList());
    Collections.reverse(found);
    found.forEach(each -> changed.replace(
        each.start(), each.group(1) == null ? each.start() : each.end(1), "public "));
    return changed.toString();
  }

  /** The text with its comments and strings blanked out. */
  public static String codeOf(String source) {
    return NOT_CODE.matcher(source).replaceAll(found -> " ".repeat(found.group().length()));
  }

  /** The name that a class in this file has to have. */
  public static String classNameFor(Path file, String example) {
    String name = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
    if (!file.toString().endsWith(".java")
        || !SourceVersion.isIdentifier(name)
        || SourceVersion.isKeyword(name)) {
      throw new BadInput(
          Place.of(file.toString()),
          "a Java file is named for its class; did you mean something like " + example + ".java?");
    }
    return name;
  }
}
