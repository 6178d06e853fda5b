package foothold.engine.scene;

import foothold.engine.controller.ControllerKind;
import foothold.engine.tuning.Preset;
import foothold.engine.tuning.Setting;
import foothold.engine.tuning.Tuning;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One character in a world of its own. All the lanes of a scene get the same input.
 *
 * @param settings what the scene and the lane change in the preset
 * @param frozen whether sliders leave it alone, so that it shows how things were before
 */
public record Lane(
    String name,
    ControllerKind controller,
    Preset preset,
    List<Setting<?>> settings,
    boolean frozen,
    Role role) {
  public static final int MOST = 4;

  /** The name of the one lane of a scene that declares none. */
  public static final String UNNAMED = "main";

  /** Whether a lesson holds a lane up as the naive version or as the right one. */
  public enum Role {
    NONE,
    BUG,
    FIX;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Tuning tuning() {
    return preset.tuning().with(settings);
  }

  /** A copy under another name is another lane, so it does not keep the role. */
  public Lane named(String newName) {
    return new Lane(newName, controller, preset, settings, frozen, Role.NONE);
  }

  public Lane with(Role newRole) {
    return new Lane(name, controller, preset, settings, frozen, newRole);
  }

  public Lane with(ControllerKind newController) {
    return new Lane(name, newController, preset, settings, frozen, role);
  }

  public Lane with(Preset newPreset) {
    return new Lane(name, controller, newPreset, settings, frozen, role);
  }

  public Lane with(List<Setting<?>> more) {
    List<Setting<?>> all = Stream.concat(settings.stream(), more.stream()).toList();
    return new Lane(name, controller, preset, all, frozen, role);
  }

  public Lane freeze() {
    return new Lane(name, controller, preset, settings, true, role);
  }
}
