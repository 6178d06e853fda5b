package foothold.engine.tuning;

import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import java.util.List;

/** A tunable that picks one of several ways of doing a job. The first is the default. */
public record Choice<T>(String key, int slot, String label, String help, List<Option<T>> options)
    implements Tunable<Choice.Option<T>> {

  /** One way of doing the job: its name in files, its name on screen, and the code. */
  public record Option<T>(String name, String label, T way) {}

  public Choice(String key, String label, String help, List<Option<T>> options) {
    this(key, Slots.of(key), label, help, options);
  }

  /** For a job that Foothold does in one way. It is no slider, but a student's class can be plugged into it. */
  public static <T> Choice<T> only(String key, T way) {
    return new Choice<>(key, key, "", List.of(new Option<>("built_in", "Built in", way)));
  }

  @Override
  public Option<T> standard() {
    return options.get(0);
  }

  @Override
  public Setting<Option<T>> read(Object written, Place place) {
    return set(Names.<Option<T>>find(options, Option::name, written.toString(), key, place));
  }

  @Override
  public String text(Option<T> value) {
    return value.name();
  }
}
