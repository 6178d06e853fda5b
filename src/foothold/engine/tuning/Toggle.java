package foothold.engine.tuning;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;

/** A tunable that is on or off. */
public record Toggle(String key, int slot, String label, Boolean standard, String help)
    implements Tunable<Boolean> {

  public Toggle(String key, String label, Boolean standard, String help) {
    this(key, Slots.of(key), label, standard, help);
  }

  @Override
  public Setting<Boolean> read(Object written, Place place) {
    if (written instanceof Boolean on) {
      return set(on);
    }
    throw new BadInput(place, key + " is on or off; did you mean true or false, without quotes?");
  }

  @Override
  public String text(Boolean value) {
    return value.toString();
  }
}
