package foothold.engine.simulation;

import java.util.Locale;

/** One column of the scorecard. */
public enum Measure {
  TOP_SPEED("Top speed", "tiles/s", "The speed that running levels off at."),
  TICKS_TO_TOP_SPEED("Start", "ticks", "From rest to 99.5% of top speed."),
  STOP_DISTANCE("Stop", "tiles", "How far it goes after the key is let go at top speed."),
  TURN_TICKS("Turn", "ticks", "From top speed one way until it moves the other way."),
  JUMP_HEIGHT("Jump", "tiles", "The height of a jump with the key held."),
  JUMP_TICKS("In air", "ticks", "From the press of that jump to its landing."),
  TAP_HEIGHT("Tap", "tiles", "The height of a jump with the key held for one tick."),
  RUNNING_JUMP_HEIGHT("Run jump", "tiles", "The height of a held jump from top speed."),
  PLATFORM_CARRY(
      "Carry",
      "share",
      "The share of a platform's travel that an idle rider keeps: 10 tiles at 4 a second, from rest."),
  KNOCK_DISTANCE(
      "Knock", "tiles", "How far a sideways knock of 12 tiles a second sends an idle player.");

  private final String label;
  private final String unit;
  private final String help;

  Measure(String label, String unit, String help) {
    this.label = label;
    this.unit = unit;
    this.help = help;
  }

  /** Its name in {@code measure --json}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String label() {
    return label;
  }

  public String unit() {
    return unit;
  }

  public String help() {
    return help;
  }
}
