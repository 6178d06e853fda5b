package foothold.content.export;

import foothold.content.files.Presets;
import foothold.engine.catalog.Catalog;
import foothold.engine.controller.KinematicController;
import foothold.engine.move.dash.Dash;
import foothold.engine.move.grapple.Grapple;
import foothold.engine.move.wall.Ledge;
import foothold.engine.move.wall.Wall;
import foothold.engine.player.FallDamage;
import foothold.engine.player.PlayerAnimator;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Toggle;
import foothold.engine.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Names what a scene's settings ask for and an exported game does not do. */
final class Omissions {
  private static final List<Toggle> ABILITIES = List.of(
      Dash.ENABLED,
      Wall.ENABLED,
      Ledge.ENABLED,
      Grapple.ENABLED,
      PlayerAnimator.CROUCH,
      FallDamage.ENABLED);

  private Omissions() {}

  /** {@code isKept} says whether the game has the tunable with some key. */
  static List<String> of(Scene scene, Lane lane, Tuning tuning, Predicate<String> isKept) {
    List<String> lines = new ArrayList<>();
    if (!lane.controller().equals(KinematicController.KIND)) {
      lines.add(
          "The " + lane.controller().name() + " controller. The game uses the kinematic one.");
    }
    if (scene.lanes().size() > 1) {
      lines.add("The scene's other lanes.");
    }
    if (scene.take().edits().stream().anyMatch(edit -> edit.tick() > 0)) {
      lines.add("The sliders that move during the demo.");
    }
    if (scene.subject() instanceof Level level && !level.saved().entries().isEmpty()) {
      lines.add("The saved values that the scene starts from.");
    }
    ABILITIES.stream()
        .filter(tuning::get)
        .forEach(ability -> lines.add(ability.label() + " (" + ability.key() + ")."));
    // A value that is the default, or is the one that switches something off, asks for nothing.
    Tuning plain = Presets.named("plain", scene.place()).tuning();
    Catalog.tunables(Catalog.FEATURES).stream()
        .filter(tunable -> tunable.link() == null
            && !isKept.test(tunable.key())
            && ABILITIES.stream().noneMatch(tunable::equals))
        .filter(
            tunable -> tuning.differs(Tuning.STANDARD, tunable) && tuning.differs(plain, tunable))
        .forEach(tunable -> lines.add("The setting " + tuning.setting(tunable) + "."));
    lines.add("Foothold's art, animation, particles and camera shake.");
    return lines;
  }
}
