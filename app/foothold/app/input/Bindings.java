package foothold.app.input;

import foothold.engine.input.Button;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** Which key is which button. */
public final class Bindings {
  private static final Map<Button, List<KeyCode>> USUAL = Map.of(
      Button.LEFT, List.of(KeyCode.LEFT, KeyCode.A),
      Button.RIGHT, List.of(KeyCode.RIGHT, KeyCode.D),
      Button.UP, List.of(KeyCode.UP, KeyCode.W),
      Button.DOWN, List.of(KeyCode.DOWN, KeyCode.S),
      Button.JUMP, List.of(KeyCode.SPACE, KeyCode.Z),
      Button.DASH, List.of(KeyCode.X, KeyCode.K),
      Button.GRAPPLE, List.of(KeyCode.C, KeyCode.J),
      Button.USE, List.of(KeyCode.E, KeyCode.V));

  /** These work the window. Shift would set off Sticky Keys. */
  private static final Set<KeyCode> RESERVED = Set.of(
      KeyCode.ESCAPE, KeyCode.TAB, KeyCode.ENTER, KeyCode.F1, KeyCode.CAPS, KeyCode.UNDEFINED);

  private final Map<Button, List<KeyCode>> keys = new EnumMap<>(Button.class);

  public Bindings() {
    reset();
  }

  public void reset() {
    USUAL.forEach((button, usual) -> keys.put(button, new ArrayList<>(usual)));
  }

  /** The names of the keys of each button that is not as usual. */
  public Map<String, List<String>> changed() {
    Map<String, List<String>> names = new TreeMap<>();
    keys.forEach((button, bound) -> {
      if (!bound.equals(USUAL.get(button))) {
        names.put(button.word(), bound.stream().map(KeyCode::name).toList());
      }
    });
    return names;
  }

  /** Takes what {@link #changed} gave. A name that will not do is passed over. */
  public void restore(Map<String, List<String>> names) {
    for (Button button : Button.values()) {
      List<String> wanted = names.getOrDefault(button.word(), List.of());
      for (int slot = 0; slot < Math.min(wanted.size(), keysOf(button).size()); slot++) {
        for (KeyCode key : KeyCode.values()) {
          if (key.name().equals(wanted.get(slot)) && canBind(key)) {
            bind(button, slot, key);
          }
        }
      }
    }
  }

  public static boolean canBind(KeyCode key) {
    return !key.isModifierKey() && !RESERVED.contains(key);
  }

  /** A key that was in use swaps places with the old one, so no button is ever left without. */
  public void bind(Button button, int slot, KeyCode key) {
    KeyCode old = keysOf(button).get(slot);
    keys.values().forEach(bound -> bound.replaceAll(each -> each == key ? old : each));
    Objects.requireNonNull(keys.get(button)).set(slot, key);
  }

  public List<KeyCode> keysOf(Button button) {
    return List.copyOf(Objects.requireNonNull(keys.get(button)));
  }

  public Optional<Button> buttonOf(KeyCode key) {
    return Stream.of(Button.values())
        .filter(button -> keysOf(button).contains(key))
        .findFirst();
  }

  public static String nameOf(KeyCode key) {
    return switch (key) {
      case LEFT -> "←";
      case RIGHT -> "→";
      case UP -> "↑";
      case DOWN -> "↓";
      default -> key.getName();
    };
  }
}
