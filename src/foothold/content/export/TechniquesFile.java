package foothold.content.export;

import foothold.content.files.JavaText;
import foothold.engine.body.TickContext;
import foothold.engine.body.kinematic.Variants;
import foothold.engine.camera.Following;
import foothold.engine.controller.KinematicController;
import foothold.engine.loop.GameLoop;
import foothold.engine.move.jumping.Jump;
import foothold.engine.move.ladder.Ladder;
import foothold.engine.move.running.Run;
import foothold.engine.problem.Spelling;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Choice;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game's {@code Techniques.java}, which has one method for each job. A student's class comes before the scene's choice. */
final class TechniquesFile {
  private static final Pattern METHOD =
      Pattern.compile("(static (\\w+) \\w+\\(\\) \\{\\s*return ).*;");

  /** The choices whose options are all classes that the game can make for itself. */
  private static final Map<String, Choice<?>> CHOICES = Map.of(
      "Slowing", Run.SLOWING,
      "JumpTiming", Jump.USES_UP,
      "TakeOff", Jump.LAUNCH,
      "LadderTop", Ladder.TOP,
      "CameraAim", Following.FOLLOW,
      "Smoothing", Following.SMOOTHING,
      "Stepping", GameLoop.STEPPING,
      "Resolver", Variants.RESOLVER);

  private static final Map<String, String> INTEGRATORS =
      Map.of("velocity_first", "Integrators::speedFirst", "move_first", "Integrators::moveFirst");

  private final String template;
  private final Tuning tuning;
  private final List<OwnClass> own;

  TechniquesFile(String template, Tuning tuning, List<OwnClass> own) {
    this.template = template;
    this.tuning = tuning;
    this.own = own;
  }

  boolean holds(String key) {
    return key.equals(KinematicController.INTEGRATOR.key())
        || CHOICES.values().stream().anyMatch(choice -> choice.key().equals(key));
  }

  String text() {
    String body = METHOD
        .matcher(template.substring(template.indexOf("/**")))
        .replaceAll(method -> Matcher.quoteReplacement(maker(method.group(2))
            .map(maker -> method.group(1) + maker + ";")
            .orElse(method.group())));
    return "package game;\n\n" + TextbookFiles.importsFor(body) + "\n" + body;
  }

  /** Empty if the template's own line is right. */
  private Optional<String> maker(String job) {
    if (ownFor(job).isPresent()) {
      return ownFor(job).map(each -> "new " + packageOf(each) + "." + each.name() + "()");
    } else if (job.equals("Smoothing")
        && tuning.get(Following.FOLLOW).name().equals("lock")
        && ownFor("CameraAim").isEmpty()) {
      return Optional.of("(at, goal, rate, dt) -> goal");
    } else if (job.equals("Integrator")) {
      return Optional.ofNullable(
          INTEGRATORS.get(tuning.get(KinematicController.INTEGRATOR).name()));
    }
    return Optional.ofNullable(CHOICES.get(job))
        .filter(choice -> tuning.differs(Tuning.STANDARD, choice))
        .map(choice -> "new " + instance(choice).getClass().getSimpleName() + "()");
  }

  private Object instance(Choice<?> choice) {
    if (choice.equals(Variants.RESOLVER)) {
      return tuning
          .chosen(Variants.RESOLVER)
          .apply(new TickContext(TickContext.TICK, tuning, Trace.OFF));
    }
    Object way = tuning.chosen(choice);
    return way instanceof Supplier<?> maker ? maker.get() : way;
  }

  private Optional<OwnClass> ownFor(String job) {
    return own.stream().filter(each -> each.type().getSimpleName().equals(job)).findFirst();
  }

  List<OwnClass> unused() {
    return own.stream()
        .filter(each -> !template.contains("static " + each.type().getSimpleName() + " "))
        .toList();
  }

  /** Each gets a package of its own, so that no two names can clash. */
  private static String packageOf(OwnClass own) {
    return "own." + Spelling.fold(own.type().getSimpleName());
  }

  /** The student's files, by their paths. The game is in another package, so each class has to be public. */
  Map<String, String> ownFiles() {
    Map<String, String> files = new TreeMap<>();
    own.stream()
        .filter(each -> !unused().contains(each))
        .forEach(each -> files.put(
            packageOf(each).replace('.', '/') + "/" + each.name() + ".java",
            "package " + packageOf(each) + ";\n\n"
                + JavaText.madePublic(each.text(), each.name())));
    return files;
  }
}
