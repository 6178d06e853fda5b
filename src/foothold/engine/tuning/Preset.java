package foothold.engine.tuning;

import java.util.List;

/** A named character: values for the ordinary tunables, and nothing more. */
public record Preset(String name, String about, List<Setting<?>> settings) {
  public Tuning tuning() {
    return Tuning.STANDARD.with(settings);
  }
}
