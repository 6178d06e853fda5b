package foothold.engine.scene;

import foothold.engine.controller.ControllerKind;
import foothold.engine.tuning.OwnTechnique;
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
 * @param own a student's classes, which stand in for built-in techniques. No file can name one
 */
public record Lane(
    String name,
    ControllerKind controller,
    Preset preset,
    List<Setting<?>> settings,
    boolean frozen,
    Role role,
    List<OwnTechnique> own) {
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

  /** A lane with nothing changed in its preset. */
  public static Lane of(String name, ControllerKind controller, Preset preset) {
    return new Lane(name, controller, preset, List.of(), false, Role.NONE, List.of());
  }

  public Lane running(List<OwnTechnique> classes) {
    return new Lane(name, controller, preset, settings, frozen, role, classes);
  }

  public Tuning tuning() {
    return preset.tuning().with(settings);
  }

  /** A copy under another name is another lane, so it does not keep the role. */
  public Lane named(String newName) {
    return new Lane(newName, controller, preset, settings, frozen, Role.NONE, own);
  }

  public Lane with(Role newRole) {
    return new Lane(name, controller, preset, settings, frozen, newRole, own);
  }

  public Lane with(ControllerKind newController) {
    return new Lane(name, newController, preset, settings, frozen, role, own);
  }

  public Lane with(Preset newPreset) {
    return new Lane(name, controller, newPreset, settings, frozen, role, own);
  }

  public Lane with(List<Setting<?>> more) {
    List<Setting<?>> all = Stream.concat(settings.stream(), more.stream()).toList();
    return new Lane(name, controller, preset, all, frozen, role, own);
  }

  public Lane freeze() {
    return new Lane(name, controller, preset, settings, true, role, own);
  }
}
