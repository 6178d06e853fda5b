package foothold.app.student;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What an exercise's class may use. Everything else is refused by name, before any of the class runs. */
final class AllowList {
  private static final Pattern CLASSES = Pattern.compile(
      "foothold/api/.*|java/math/.*|java/util/function/.*"
          + "|java/util/stream/(Stream|IntStream|DoubleStream|Collectors?)"
          + "|java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Boolean|Byte|Short|Character|Integer|Long|Float|Double"
          + "|Enum|Record|Comparable|Iterable|Runnable|Cloneable|Throwable|\\w*Exception|\\w*Error)"
          + "|java/util/(\\w*(List|Set|Map|Queue|Deque|Iterator|Collection|Exception|SummaryStatistics)|Map\\$Entry|AbstractMap\\$\\w+|Optional\\w*"
          + "|Arrays|Collections|Comparator|Objects|Stack|Vector|Hashtable|StringJoiner|Random|SplittableRandom|Locale)|java/util/random/RandomGenerator");

  /** The few members that may be used of classes which are otherwise refused. */
  private static final Pattern MEMBERS =
      Pattern.compile("java/lang/System\\.(out|err|arraycopy|lineSeparator)"
          + "|java/io/PrintStream\\.(print|println|printf|format|flush)"
          + "|java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)");

  /** Members that are refused although their class is allowed, and why. A subclass inherits some, so those name no class. */
  private static final Map<String, String> REFUSED = Map.of(
      ".*\\.(parallel\\w*\\(.*|wait\\(J?I?\\)V|notify(All)?\\(\\)V)", "threads",
      "java/lang/(Strict)?Math\\.random.*|java/util/(\\w*Random\\.<init>\\(\\)V|Collections\\.shuffle\\(Ljava/util/List;\\)V|random/\\w+\\.(of|getDefault)\\(.*)",
          "chance without a seed, since a run has to be the same when it is played again",
      "java/lang/(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean).*|java/util/Locale\\.setDefault.*",
          "the computer's settings",
      "java/lang/String\\.(matches|replaceAll|replaceFirst|split)\\(.*|java/util/stream/\\w+\\.(generate|iterate)\\(.*|.*\\.(ints|longs|doubles)\\(.*Stream;",
          "a regular expression or an endless stream, since Foothold could not stop it");

  private static final Map<String, String> KINDS = new TreeMap<>(Map.of(
      "java/(io|nio)/.*", "files",
      "java/net/.*", "the network",
      "java/lang/(Process.*|Runtime\\..*)", "other programs",
      "java/lang/Thread.*|java/util/(concurrent/|Timer).*", "threads",
      "java/lang/(Class|reflect/|invoke/|Module).*", "reflection",
      "java/time/.*|java/util/(Date|\\w*Calendar).*|java/lang/System\\.(nanoTime|currentTimeMillis)",
          "a clock",
      "java/lang/System\\.exit", "a way to end the program"));

  private final String file;
  private final Set<String> own;
  private final Set<CompileErrors.Problem> problems = new LinkedHashSet<>();
  private int line;

  private AllowList(String file, Set<String> own) {
    this.file = file;
    this.own = own;
  }

  /** Throws {@link CompileErrors} with each use of something that is refused. */
  static void check(String file, List<ClassNode> classes) {
    AllowList list =
        new AllowList(file, classes.stream().map(type -> type.name).collect(Collectors.toSet()));
    classes.forEach(list::check);
    if (!list.problems.isEmpty()) {
      throw new CompileErrors(List.copyOf(list.problems));
    }
  }

  /** Extending a class calls its constructor, and so is found like any other use. */
  private void check(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (instruction instanceof MethodInsnNode call) {
          check(call.owner, call.name, call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
          check(field.owner, field.name, field.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
          // A method reference, such as System::exit, is an argument of this instruction.
          for (Object argument : lambda.bsmArgs) {
            if (argument instanceof Handle target) {
              check(target.getOwner(), target.getName(), target.getDesc());
            }
          }
        }
      }
    }
  }

  private void check(String owner, String name, String descriptor) {
    String member = owner + "." + name;
    boolean isOpen = own.contains(owner)
        || owner.startsWith("[")
        || CLASSES.matcher(owner).matches()
        || MEMBERS.matcher(member).matches();
    boolean isOwnMethod =
        own.contains(owner) && !name.matches("parallelStream|wait|notify|notifyAll");
    Optional<String> kind = isOpen
        ? matching(REFUSED, member + descriptor).filter(any -> !isOwnMethod)
        : matching(KINDS, member);
    if (!isOpen || kind.isPresent()) {
      String written = owner.replaceFirst("^java/lang/(?=\\w+$)", "").replace('/', '.')
          + (name.equals("<init>") ? "" : "." + name);
      problems.add(CompileErrors.Problem.onLine(
          file,
          line,
          "an exercise may not use " + written
              + kind.map(what -> " (" + what + ")").orElse("")
              + "; it may use foothold.api, arithmetic, strings, arrays and collections"));
    }
  }

  private static Optional<String> matching(Map<String, String> byPattern, String text) {
    return byPattern.entrySet().stream()
        .filter(entry -> text.matches(entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
