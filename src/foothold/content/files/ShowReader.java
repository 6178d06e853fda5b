package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.expression.Type;
import foothold.engine.move.jumping.Fall;
import foothold.engine.move.jumping.Jump;
import foothold.engine.move.running.Run;
import foothold.engine.scene.Level;
import foothold.engine.scene.Series;
import foothold.engine.scene.Show;
import foothold.engine.scene.Subject;
import foothold.engine.simulation.Fan;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a scene's {@code [show]} table. What it leaves out gets a sensible default. */
final class ShowReader {
  private static final List<Tunable<?>> USUAL_SLIDERS =
      List.of(Run.TOP_SPEED, Run.ACCEL, Jump.SPEED, Fall.GRAVITY);

  /** A plot may begin with a name, as in "height = 5 - player.y". */
  private static final Pattern NAMED = Pattern.compile("([\\p{L}\\d ,]++)=(?!=)");

  private ShowReader() {}

  static Show read(Table show, Subject subject, Schema schema) {
    show.allow(Stream.concat(
            Stream.of(
                "sliders",
                "overlays",
                "plots",
                "zoom",
                "speed",
                "ask",
                "answer",
                "pause_when",
                "sweep"),
            Stream.of(Show.Extra.values()).map(Show.Extra::word))
        .toList());
    List<Tunable<?>> tunables = Catalog.tunables(Catalog.features(subject));
    boolean isLevel = subject instanceof Level;
    Set<Show.Extra> extras = EnumSet.allOf(Show.Extra.class);
    extras.removeIf(extra -> !show.flag(extra.word()));
    return new Show(
        show.find("sliders")
            .map(value -> tunables(value.list(), tunables))
            .orElse(isLevel ? USUAL_SLIDERS : tunables),
        show.find("overlays")
            .map(value -> overlays(value, subject))
            .orElse(isLevel ? List.of(Overlay.CONTACTS) : List.of()),
        show.find("plots")
            .map(value -> plots(value, schema))
            .orElseGet(() -> isLevel
                ? List.of(Series.of(Formula.ofAnyType("player.vx", show.place(), schema)))
                : List.of()),
        show.find("zoom").map(value -> value.number(Show.ZOOM)).orElse(1.0),
        show.find("speed").map(value -> value.number(Show.SPEED)).orElse(1.0),
        show.text("ask"),
        show.text("answer"),
        show.find("pause_when").map(value -> value.condition(schema)).orElse(null),
        show.find("sweep")
            .map(value -> swept(value, isLevel ? tunables : List.of()))
            .orElse(null),
        extras);
  }

  private static Tunable<?> swept(Value name, List<Tunable<?>> known) {
    return name.<Tunable<?>>among(
        known.stream().filter(Fan::canSweep).toList(), Tunable::key, "tunable to sweep");
  }

  static List<Tunable<?>> tunables(List<Value> names, List<Tunable<?>> known) {
    return names.stream()
        .<Tunable<?>>map(name -> name.<Tunable<?>>among(known, Tunable::key, "tunable"))
        .distinct()
        .toList();
  }

  private static List<Overlay> overlays(Value names, Subject subject) {
    return names.list().stream()
        .map(name -> name.among(Catalog.overlays(subject), Overlay::key, "overlay"))
        .distinct()
        .toList();
  }

  private static List<Series> plots(Value written, Schema schema) {
    if (written.list().size() > Show.MOST_PLOTS) {
      throw written.mistake(
          "is past its limit; did you mean at most " + Show.MOST_PLOTS + " of them?");
    }
    List<Series> plots = new ArrayList<>();
    for (Value value : written.list()) {
      Matcher named = NAMED.matcher(value.text());
      int start = named.lookingAt() ? named.end() : 0;
      Formula plot =
          Formula.ofAnyType(value.text().substring(start), value.place().right(start), schema);
      if (plot.type() == Type.TEXT) {
        throw value.mistake(
            "cannot show text; did you mean to compare it, as in player.state == 'air'?");
      }
      plots.add(start == 0 ? Series.of(plot) : new Series(named.group(1).strip(), plot));
    }
    return plots;
  }
}
