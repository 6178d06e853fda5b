package foothold.engine.tuning;

import foothold.engine.problem.Place;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A tunable that is typed, such as an expression. Two with the same key are the same tunable. */
public final class Text implements Tunable<String> {
  private final String key;
  private final int slot;
  private final String label;
  private final String help;
  private final String standard;
  private final BiConsumer<String, Place> check;

  /** {@code check} throws {@link BadInput} at text that will not do. */
  public Text(
      String key, String label, String help, String standard, BiConsumer<String, Place> check) {
    this.key = key;
    this.slot = Slots.of(key);
    this.label = label;
    this.help = help;
    this.standard = standard;
    this.check = check;
  }

  @Override
  public Setting<String> read(Object written, Place place) {
    check.accept(written.toString(), place);
    return set(written.toString().strip());
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public int slot() {
    return slot;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String help() {
    return help;
  }

  @Override
  public String standard() {
    return standard;
  }

  @Override
  public String text(String value) {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Text text && key.equals(text.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }
}
